"""User profilers, and a profile in words."""

from collections.abc import Iterator

from dialogue.queries.describing import tag_of
from dialogue.recommend.parts import UserProfiler
from dialogue.recommend.protocol import Collision, Disapprove, Message
from dialogue.recommend.rules import wish_text
from dialogue.recommend.wishes import REFUSING, Critique, Profile, latest, merged
from dialogue.snapshot import Snapshot
from dialogue.wording import names_text


class FeedbackProfiler(UserProfiler):
    name = "feedback"

    def learn(self, profile: Profile, feedback: Message, item: str, critique: Critique) -> Profile:
        profile = _with_tastes(profile, critique)
        if not item:
            return profile
        others = {
            name: tuple(key for key in getattr(profile, name) if key != item)
            for name in ("accepted", "refused", "disliked")
        }
        if not isinstance(feedback, Collision | Disapprove):
            verdict = "accepted"
        elif critique.says_something:
            return profile
        else:
            verdict = "disliked" if "for_good" in critique.cues else "refused"
        return profile.but(**others | {verdict: latest((*others[verdict], item))})


def _with_tastes(profile: Profile, critique: Critique) -> Profile:
    stated = [c for c in critique.lasting if c in critique.constraints]
    liked = [c for c in critique.lasting if c in critique.likes]
    refused = [c for c in stated if c.test in REFUSING]
    taken_back = [*liked, *(c for c in critique.constraints if "takes_back" in critique.cues)]
    kept = [c for c in merged(profile.constraints, taken_back) if c in profile.constraints]
    likes = [c for c in merged(profile.likes, refused) if c in profile.likes]
    leanings = {leaning.tag: leaning for leaning in profile.leanings}
    leanings |= {new.tag: new.but(start=None) for new in critique.leanings if new.start is not None}
    return profile.but(
        constraints=merged((c for c in kept if not critique.lifts(c)), stated),
        likes=latest((*likes, *liked)),
        leanings=tuple(one for tag, one in leanings.items() if tag not in critique.lifted),
    )


class NoProfiler(UserProfiler):
    """Keeps nothing between visits."""

    name = "none"

    def learn(self, profile: Profile, feedback: Message, item: str, critique: Critique) -> Profile:
        return Profile()


def profile_lines(snapshot: Snapshot, profile: Profile) -> Iterator[str]:
    say = snapshot.pack.say
    for name in ("constraints", "likes"):
        if wishes := [wish_text(snapshot, wish) for wish in getattr(profile, name)]:
            yield say(f"recommend.profile_{name}", list=", ".join(wishes))
    for leaning in profile.leanings:
        side = "high" if leaning.high else "low"
        yield say(f"recommend.profile_{side}", tag=tag_of(snapshot, leaning.tag).label)
    for name in ("accepted", "refused", "disliked"):
        if len(rows := snapshot.items.rows(getattr(profile, name))):
            yield say(f"recommend.profile_{name}", list=names_text(snapshot, rows, len(rows)))
