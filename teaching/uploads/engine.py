"""The conversation around an upload. A job does the reading, again after every answer.

The frame holds the `upload` (its source, the answers and the corrections so far) and what the
latest reading gave.
"""

import re
from collections.abc import Iterable
from dataclasses import asdict, replace

from dialogue.definitions import Json
from dialogue.effects import Send, StartJob
from dialogue.engine import Bid, Cue, Engine, MenuCommand, Step, Tier
from dialogue.messages import Attachment, Event, Role
from dialogue.questions import Answer
from dialogue.reasons import Reason
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from dialogue.wording import Page, capitalised, paragraphs
from teaching.joining.effects import CHECKLIST
from teaching.updates.reading import is_price_list
from teaching.uploads.effects import EXPORT_JOB, READ_JOB, SAVE_JOB, DropDraft, PublishDraft
from teaching.uploads.hearing import corrections_in, is_pasted_menu
from teaching.uploads.questions import DOUBT, doubt_question, save_question

NAME = "uploads"
MOST_CHANGES_IN_A_TURN = 500
"""A larger draft is published by a job, so that the turn's transaction stays short."""


class UploadsEngine(Engine):
    name = NAME
    family = "teaching"

    def bid(self, turn: Turn, frame: Json | None) -> Iterable[Bid]:
        if turn.speaker.role is not Role.OWNER:
            return ()
        reply = _reply_bid(turn, frame) if frame and turn.is_asking(NAME) else None
        bid = reply or _request_bid(turn)
        return [bid] if bid else ()

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        if turn.speaker.role is not Role.OWNER:
            return Step()
        if isinstance(cue, Event):
            return _ON_EVENT[cue.kind](turn, cue.data)
        if isinstance(cue, Answer):
            return _answered(turn, cue.value, frame or {})
        if cue.source == "upload_answer":
            return _answered(turn, cue.data["value"], frame or {})
        if cue.source == "upload_correction" and frame:
            upload = frame["upload"]
            corrections = [*upload["corrections"], *cue.data["corrections"]]
            return _read(turn, upload | {"corrections": corrections}, frame, fallback=upload)
        if cue.source == "export":
            return _export(turn)
        if cue.source == "upload_help":
            return Step(turn.say("uploads.how_to_upload"), "upload_help", aside=True)
        return _start(turn, frame or {})

    def menu_commands(self, snapshot: Snapshot) -> Iterable[MenuCommand]:
        return [
            MenuCommand(name, snapshot.pack.say(f"uploads.menu_{name}"), (Role.OWNER,))
            for name in ("upload", "export")
        ]


def _is_wanted_elsewhere(turn: Turn) -> bool:
    """Whether another engine waits for a free answer, as a lesson does for its picture or text."""
    top = turn.state.top
    return top is not None and top.engine != NAME and top.question.verbatim


def _request_bid(turn: Turn) -> Bid | None:
    attachment, command = turn.message.attachment, turn.slash[0]
    has_file = attachment is not None and attachment.kind in ("document", "photo")
    if has_file or (is_pasted_menu(turn) and not is_price_list(turn)):
        # Above any request that a caption or a line may seem to be; below a dictated lesson.
        return None if _is_wanted_elsewhere(turn) else Bid(Tier.ANSWER, "upload", 0.8)
    if command == "export" or turn.hears("uploads.export"):
        return Bid(Tier.COMMAND if command else Tier.REQUEST, "export")
    if command in ("upload", "import") or turn.hears("uploads.upload"):
        return Bid(Tier.COMMAND if command else Tier.REQUEST, "upload_help")
    return None


def _reply_bid(turn: Turn, frame: Json) -> Bid | None:
    text, doubt = turn.message.text.strip(), frame.get("doubt")
    if turn.message.attachment or turn.command or turn.slash[0]:
        return None
    if doubt and doubt["typed"] and re.fullmatch(doubt["typed"], text):
        # The manager's reading of a choice goes first.
        return Bid(Tier.ANSWER, "upload_answer", 0.9, data={"value": text})
    is_new_menu = is_pasted_menu(turn) and not text[0].isdigit()
    if not is_new_menu and (corrections := corrections_in(turn, frame["names"])):
        return Bid(Tier.ANSWER, "upload_correction", data={"corrections": corrections})
    for value, phrase in ((True, "save"), (False, "discard")):
        if not doubt and turn.hears(f"uploads.{phrase}"):
            return Bid(Tier.ANSWER, "upload_answer", data={"value": value})
    return None


def _start(turn: Turn, frame: Json) -> Step:
    attachment = turn.message.attachment
    if attachment:
        name = attachment.name or turn.say("uploads.photo_name")
        source: Json = {"attachment": asdict(attachment)}
    else:
        name, source = turn.say("uploads.pasted_name"), {"text": turn.message.text}
    upload = source | {"name": name, "answers": {}, "corrections": []}
    return replace(_read(turn, upload, frame), text=turn.say("uploads.reading", name=name))


def _dropped(frame: Json) -> tuple[DropDraft, ...]:
    return (DropDraft(frame["draft"]),) if frame.get("draft") else ()


def _read(turn: Turn, upload: Json, frame: Json, fallback: Json | None = None) -> Step:
    """`fallback` is the upload to go back to if the newest correction cannot be applied."""
    then = Event(NAME, "read", {"upload": upload, "fallback": fallback})
    effects = (*_dropped(frame), StartJob(READ_JOB, then, upload))
    return Step(turn.say("uploads.reading_again"), "upload", effects=effects)


def _with_answers(upload: Json, answers: Json) -> Json:
    return upload | {"answers": upload["answers"] | answers}


def _answered(turn: Turn, value: object, frame: Json) -> Step:
    upload, doubt = frame["upload"], frame.get("doubt")
    if doubt and value is False:
        question = doubt_question(turn, doubt)
        return Step(turn.say("uploads.tell_me"), question=question, frame=frame)
    if doubt:
        answer = doubt["yes"] if value is True else value
        return _read(turn, _with_answers(upload, {doubt["key"]: answer}), frame)
    if isinstance(value, dict):
        return _read(turn, _with_answers(upload, value), frame)
    if value is not True or not frame["size"]:
        return Step(turn.say("uploads.discarded"), "upload_discarded", effects=_dropped(frame))
    if turn.refusals:
        return _on_saved(turn, frame | {"error": turn.refusals[-1].cause})
    if frame["size"] <= MOST_CHANGES_IN_A_TURN:
        saved = _on_saved(turn, frame)
        return replace(saved, effects=(PublishDraft(frame["draft"]), *saved.effects))
    job = StartJob(SAVE_JOB, Event(NAME, "saved", frame), {"draft": frame["draft"]})
    return Step(turn.say("uploads.saving"), "upload", effects=(job,))


def _on_read(turn: Turn, data: Json) -> Step:
    upload = data["upload"]
    if error := data.get("error"):
        if not data["fallback"]:
            return Step(turn.say("uploads.failed", cause=error), "upload_failed", aside=True)
        text = turn.say("uploads.bad_correction", cause=capitalised(error))
        return replace(_read(turn, data["fallback"], {}), text=text)
    frame = {"upload": upload, "names": data["names"]}
    if doubt := data.get("doubt"):
        return Step(
            source=DOUBT, question=doubt_question(turn, doubt), frame=frame | {"doubt": doubt}
        )
    frame |= {key: data[key] for key in ("draft", "size", "counts", "options")}
    return _preview(turn, data, frame)


def _preview(turn: Turn, data: Json, frame: Json) -> Step:
    options, name = data["options"], data["upload"]["name"]
    first, *pages = data["pages"]
    warnings = [
        turn.say(f"uploads.{key}_{options[key]}") for key in ("example", "edits") if key in options
    ]
    if not data["size"]:
        text = paragraphs(
            turn.say(
                "uploads.no_change",
                name=capitalised(name) if " " in name else name,
                counts=data["counts"],
            ),
            data["notes"],
            first,
        )
        if not options.keys() - {"example"}:
            return Step(text, "upload_unchanged")
    else:
        number = min(data["names"].values(), default=0)
        text = paragraphs(
            turn.say("uploads.preview", name=name, counts=data["counts"]),
            data["corrected"],
            first,
            data["notes"],
            *warnings,
            turn.say("uploads.how_to_correct", number=number) if number else "",
        )
    question = save_question(turn, options)
    return Step(text, "upload", question=question, frame=frame, pages=tuple(map(Page, pages)))


def _on_saved(turn: Turn, data: Json) -> Step:
    if cause := data.get("error"):
        text = turn.say("uploads.not_saved", cause=cause)
        return replace(_read(turn, data["upload"], data), text=text)
    is_replacing = data["options"].get("example") == "replace"
    text = paragraphs(
        turn.say("uploads.saved", counts=data["counts"]),
        turn.say("uploads.check_settings") if is_replacing else "",
    )
    reason = Reason(turn.say("uploads.saved_reason", name=data["upload"]["name"]))
    return Step(
        text,
        "upload_saved",
        reason=reason,
        offers_why=False,
        aside=bool(turn.message.event),
        effects=(Send(CHECKLIST.event("locale"), key="locale"),) if is_replacing else (),
    )


def _export(turn: Turn) -> Step:
    named = turn.pack.data("uploads.formats")
    formats = [named[word] for word in turn.text.words if word in named] or ["xlsx", "bundle"]
    job = StartJob(EXPORT_JOB, Event(NAME, "exported"), {"formats": list(dict.fromkeys(formats))})
    return Step(turn.say("uploads.exporting"), "export", effects=(job,), aside=True)


def _on_exported(turn: Turn, data: Json) -> Step:
    if cause := data.get("error"):
        return Step(turn.say("uploads.export_failed", cause=cause), "export", aside=True)
    files = tuple(Attachment(**file) for file in data["files"])
    phrase = "uploads.exported" if files else "uploads.nothing_to_export"
    return Step(turn.say(phrase), "export", attachments=files, aside=True)


_ON_EVENT = {"read": _on_read, "saved": _on_saved, "exported": _on_exported}
