"""Voice notes in, and spoken replies out. The models run in jobs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from dialogue.definitions import Json
from dialogue.effects import Effect, Lookup, StartJob
from dialogue.engine import Bid, Cue, Engine, Step, Tier
from dialogue.messages import Attachment, Event, Message, Outcome, Role
from dialogue.smalltalk import FAMILY
from dialogue.smalltalk.definitions import SmallTalkSettings
from dialogue.smalltalk.emergency import emergency_in
from dialogue.turn import Turn
from dialogue.wording import paragraphs

VOICE = "voice"
LEAST_CONFIDENCE = 0.4
MOST_SPOKEN = 1200


class HasSpeech(Lookup[bool]):
    """Whether the `models` extra is installed."""

    def without_outside(self) -> bool:
        return False


@dataclass(frozen=True)
class TakeAsTyped(Effect):
    """Gives a transcript a turn of its own, in which every engine reads it like any message."""

    text: str
    reply_to: int | None = None


class VoiceEngine(Engine):
    name = VOICE
    family = FAMILY

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        if _is_voice_note(turn) and not turn.message.text:
            yield Bid(Tier.COMMAND, VOICE)

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        if isinstance(cue, Event) and cue.kind == "spoken":
            note = (Attachment(**cue.data["note"]),) if "note" in cue.data else ()
            return Step(source=VOICE, attachments=note)
        if isinstance(cue, Event) and cue.kind == "overheard":
            return _on_overheard(turn, cue.data.get("text", ""))
        if isinstance(cue, Event):
            return _on_transcript(turn, cue.data)
        if not turn.look_up(HasSpeech()):
            return Step(turn.say("voice.type_it"), VOICE, Outcome.UNKNOWN)
        return Step(source=VOICE, aside=True, effects=(_listening(turn, "heard"),))

    def amend(self, turn: Turn, winner: str, step: Step) -> Step:
        """Shows what was heard, so that a mistake is plain to see, and has the reply spoken."""
        is_guests_note = _is_voice_note(turn) and turn.speaker.role is Role.GUEST
        if is_guests_note and winner != VOICE and turn.look_up(HasSpeech()):
            step = replace(step, effects=(*step.effects, _listening(turn, "overheard")))
        asked = step.question.text if step.question else ""
        said, was_spoken = paragraphs(step.text, asked), turn.message.spoken
        wanted = turn.snapshot.settings_of(SmallTalkSettings).voice_replies
        is_wanted = wanted == "always" or (wanted == "to_voice" and was_spoken)
        if said and is_wanted and turn.look_up(HasSpeech()):
            job = StartJob("speak", Event(VOICE, "spoken"), {"text": _shortened(said)})
            step = replace(step, effects=(*step.effects, job))
        if said and was_spoken:
            heard = turn.say("voice.heard", text=turn.message.text)
            step = replace(step, text=paragraphs(heard, step.text))
        return step


def _is_voice_note(turn: Turn) -> bool:
    return turn.message.attachment is not None and turn.message.attachment.kind == "voice"


def _listening(turn: Turn, kind: str) -> StartJob:
    then = Event(VOICE, kind, {"reply_to": turn.message.reply_to})
    return StartJob("transcribe", then, dict(vars(turn.message.attachment)))


def _on_overheard(turn: Turn, text: str) -> Step:
    """A note that went to staff, or to a muted chat, still gets the emergency pointer."""
    is_urgent = emergency_in(replace(turn, message=Message(text=text)))
    return Step(source=VOICE, effects=(TakeAsTyped(text),) if is_urgent else (), sensitive=True)


def _shortened(text: str) -> str:
    return text if len(text) <= MOST_SPOKEN else text[:MOST_SPOKEN].rpartition(" ")[0]


def _on_transcript(turn: Turn, heard: Json) -> Step:
    trace = {"transcript": {name: heard.get(name) for name in ("raw", "confidence")}}
    if "error" in heard:
        text = turn.say("voice.failed", cause=heard["error"])
    elif not heard["text"]:
        text = turn.say("voice.empty")
    elif heard["confidence"] < LEAST_CONFIDENCE:
        text = turn.say("voice.doubtful")
    else:
        effect = TakeAsTyped(heard["text"], heard["reply_to"])
        return Step(source=VOICE, effects=(effect,), trace=trace, sensitive=True)
    return Step(text, VOICE, Outcome.UNKNOWN, trace=trace, sensitive=True)
