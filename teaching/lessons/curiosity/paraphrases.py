"""Other ways to ask a taught question: the bot's own, and guests' that went unanswered."""

import re
from collections.abc import Iterator

from dialogue.skills.skill import Skill
from dialogue.slots import SLOT, fillers
from dialogue.turn import Turn
from language.polarity import has_negation
from language.text import Text
from teaching.lessons.lookups import FindUnanswered
from teaching.lessons.reported import rewrites
from teaching.lessons.rivals import distinct, wording_key
from teaching.lessons.terms import terms_in
from teaching.lessons.trial import filled, guest_reply, sample_question, sample_values

MOST_OWN = 2
MOST_FROM_GUESTS = 3
MOST_READ = 60
LONGEST = 150
NEAR = 0.5


def _with_synonyms(turn: Turn, question: str) -> Iterator[str]:
    for group in turn.pack.data("curiosity.synonyms"):
        for word in group:
            found = re.compile(rf"(?<![\w<]){re.escape(word)}(?![\w>])")
            if found.search(question):
                yield found.sub(next(other for other in group if other != word), question, count=1)


def _is_free(turn: Turn, skill: Skill, phrasing: str) -> bool:
    """A paraphrase never takes a question from another skill."""
    question = filled(turn.snapshot, skill, phrasing, sample_values(turn.snapshot, skill))
    reply = guest_reply(turn, question, next(iter(skill.after), ""))
    return reply.source == skill.key or reply.source not in turn.snapshot.all(Skill)


def own_paraphrases(turn: Turn, skill: Skill) -> list[str]:
    questions, known = skill.inputs[:2], set(map(wording_key, skill.inputs))
    made = [*_with_synonyms(turn, questions[-1])][:1]
    for question in reversed(questions):
        made += rewrites(turn.pack, "curiosity.rewordings", question)
    new = [text for text in distinct(made) if wording_key(text) not in known]
    return [text for text in new[: 2 * MOST_OWN] if _is_free(turn, skill, text)][:MOST_OWN]


def _slotted(turn: Turn, skill: Skill, message: str) -> str | None:
    """The message as a phrasing, if it fills every slot."""
    for slot in skill.typed_slots(turn.snapshot):
        text = Text(SLOT.sub(lambda found: "\0" * len(found[0]), message))
        filler = next(iter(fillers(turn.snapshot, text, slot.type)), None)
        if filler is None:
            return None
        start, end = text.tokens[filler.start].start, text.tokens[filler.end - 1].end
        message = f"{message[:start]}<{slot.name}>{message[end:]}"
    return message


def _gist(turn: Turn, text: str) -> tuple[bool, set[str]]:
    """What an embedding overlooks: a "not", and which end of a ranking is meant."""
    roles = {term.role for term in terms_in(turn.snapshot, Text(text))}
    return has_negation(Text(text), turn.pack), roles & {"least", "most"}


def guests_paraphrases(turn: Turn, skill: Skill) -> list[str]:
    """The nearest in meaning first."""
    snapshot, encoder = turn.snapshot, turn.snapshot.encoder
    values, known = sample_values(snapshot, skill), set(map(wording_key, skill.inputs))
    taught = [encoder.encode(filled(snapshot, skill, text, values)) for text in skill.inputs[:6]]
    gist = _gist(turn, sample_question(snapshot, skill))
    nearness = {}
    for message in distinct([" ".join(t.split()) for t in turn.look_up(FindUnanswered(MOST_READ))]):
        is_plain = len(message) <= LONGEST and not SLOT.search(message)
        phrasing = _slotted(turn, skill, message) if is_plain else None
        if phrasing and wording_key(phrasing) not in known and _gist(turn, message) == gist:
            vector = encoder.encode(filled(snapshot, skill, phrasing, values))
            nearness[phrasing] = max(float(vector @ other) for other in taught)
    near = sorted((text for text in nearness if nearness[text] >= NEAR), key=nearness.__getitem__)
    return [text for text in near[::-1][:MOST_FROM_GUESTS] if _is_free(turn, skill, text)]
