"""Owners add, list and remove documents in the chat. Each change waits for a yes."""

from collections.abc import Iterator
from pathlib import PurePath

from dialogue.definitions import MOST_KEY_LENGTH, Change, Json
from dialogue.effects import Publish, StartJob
from dialogue.engine import Bid, Cue, Engine, MenuCommand, Step, Tier
from dialogue.messages import Attachment, Event, Offer, Role
from dialogue.questions import Answer, Question, QuestionKind
from dialogue.smalltalk import FAMILY
from dialogue.smalltalk.claims import claim_in
from dialogue.smalltalk.definitions import MOST_TITLE_LENGTH, Document
from dialogue.smalltalk.passages import passages_of
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import Text, slug

DOCUMENTS = "documents"
MOST_LISTED = 30


def _file(turn: Turn) -> Attachment | None:
    attachment = turn.message.attachment
    return attachment if attachment and attachment.kind == "document" else None


def _titled(turn: Turn, title: str) -> Document | None:
    """The one document that has every word of the title."""
    words, documents = set(Text(title).stems), turn.snapshot.all(Document)
    fitting = [d for d in documents.values() if words and words <= set(Text(d.title).stems)]
    return documents.get(_key(title)) or (fitting[0] if len(fitting) == 1 else None)


def _key(title: str) -> str:
    return slug(title, MOST_KEY_LENGTH) or "document"


def _to_add(turn: Turn) -> Json | None:
    """ "Add a document called Our story: …", or /document with a title and text on two lines."""
    name, rest = turn.slash
    head, _, text = (rest if name == "document" else turn.message.text).strip().partition("\n")
    head, _, same_line = head.partition(":")
    text = f"{same_line}\n{text}".strip()
    if name == "document":
        return {"title": head.strip(), "text": text}
    heard = turn.pack.match("documents.add", turn.pack.without_politeness(Text(head)))
    return {"title": heard["title"], "text": text} if heard else None


class DocumentsEngine(Engine):
    name = DOCUMENTS
    family = FAMILY

    def menu_commands(self, snapshot: Snapshot) -> Iterator[MenuCommand]:
        yield MenuCommand("documents", snapshot.pack.say("documents.menu"), (Role.OWNER,))

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        if turn.speaker.role is not Role.OWNER:
            return
        file = _file(turn)
        if file and frame and turn.is_asking(DOCUMENTS) and not frame.get("text"):
            yield Bid(Tier.COMMAND, "add", data=frame)
        elif turn.slash[0] == "documents" or turn.hears("documents.show"):
            yield Bid(Tier.COMMAND, "list")
        elif (draft := _to_add(turn)) is not None:
            yield Bid(Tier.COMMAND, "add", data=draft)
        elif heard := turn.hears("documents.remove"):
            yield Bid(Tier.COMMAND, "remove", data={"title": heard["title"]})

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        if turn.speaker.role is not Role.OWNER:
            return Step(turn.say("documents.owners_only"), DOCUMENTS)
        if isinstance(cue, Answer):
            return _on_answer(turn, cue, frame or {})
        action = cue.source if isinstance(cue, Bid) else cue.kind
        if action == "remove":
            return _ask_to_remove(turn, cue.data["title"])
        return _listing(turn) if action == "list" else _add(turn, cue.data)


def _listing(turn: Turn, before: str = "") -> Step:
    titles = [document.title for document in turn.snapshot.all(Document).values()][:MOST_LISTED]
    lines = "\n".join(f"• {title}" for title in titles)
    text = turn.say("documents.listing", titles=lines) if titles else turn.say("documents.none")
    offers = [Offer(turn.say("documents.add_label"), event=Event(DOCUMENTS, "add"))]
    for title in titles:
        label = turn.say("documents.remove_label", title=title)
        offers.append(Offer(label, event=Event(DOCUMENTS, "remove", {"title": title})))
    return Step(paragraphs(before, text), DOCUMENTS, offers=tuple(offers))


def _asking(turn: Turn, part: str, draft: Json) -> Step:
    text = turn.say(f"documents.ask_{part}")
    return Step(question=Question(part, text, QuestionKind.TEXT, verbatim=True), frame=draft)


def _add(turn: Turn, draft: Json) -> Step:
    if "error" in draft:
        return Step(turn.say("documents.unreadable", cause=draft["error"]), DOCUMENTS)
    if file := _file(turn):
        title = draft.get("title") or PurePath(file.name).stem.replace("_", " ")
        job = StartJob("read_document", Event(DOCUMENTS, "add"), vars(file) | {"title": title})
        return Step(turn.say("documents.reading"), DOCUMENTS, effects=(job,))
    for part in ("text", "title"):
        if not draft.get(part, "").strip():
            return _asking(turn, part, draft)
    document = _document(draft)
    passages = [passage.text for passage in passages_of(document, turn.pack)]
    claims = [text for text in passages if claim_in(turn.pack, Text(text))]
    text = paragraphs(
        turn.say("documents.preview", title=document.title, start=next(iter(passages), "")),
        turn.say("documents.claims", example=claims[0]) if claims else "",
        turn.say("documents.replaces") if document.key in turn.snapshot.all(Document) else "",
    )
    question = Question("add_document", turn.say("documents.ask_add"), QuestionKind.YES_NO)
    return Step(text, question=question, frame=draft)


def _document(draft: Json) -> Document:
    title = draft["title"].strip()[:MOST_TITLE_LENGTH]
    return Document(key=_key(title), title=title, text=draft["text"])


def _ask_to_remove(turn: Turn, title: str) -> Step:
    document = _titled(turn, title)
    if document is None:
        return _listing(turn, turn.say("documents.not_found"))
    text = turn.say("documents.ask_remove", title=document.title)
    question = Question("remove_document", text, QuestionKind.YES_NO)
    return Step(question=question, frame={"key": document.key, "title": document.title})


def _on_answer(turn: Turn, answer: Answer, draft: Json) -> Step:
    if answer.key in ("text", "title"):
        return _add(turn, draft | {answer.key: answer.value})
    if turn.refusals:
        return Step(turn.say("documents.refused", cause=turn.refusals[-1].cause), DOCUMENTS)
    if not answer.value:
        return Step(turn.say("documents.unchanged"), DOCUMENTS)
    if answer.key == "add_document":
        done, change = "added", Change.put(_document(draft))
    else:
        done, change = "removed", Change.remove(Document, draft["key"])
    summary = turn.say(f"documents.{done}_summary", title=draft["title"])
    effect = Publish((change,), turn.snapshot.version, summary)
    return Step(turn.say(f"documents.{done}", title=draft["title"]), DOCUMENTS, effects=(effect,))
