"""Reads a message of one or more instructions, and builds the scene on by them."""

import re
from collections.abc import Iterator

from rapidfuzz import fuzz, process

from dialogue.cognition.measuring import GetValue
from dialogue.cognition.memory import CannotRun, Items
from dialogue.snapshot import ANY, Snapshot, derived
from language.text import Text, words_of
from teaching.lessons.dictation import after_word, before_word, leading, tidy_answer
from teaching.lessons.lesson import FOUND, VALUE, Line
from teaching.lessons.reported import EDGES
from teaching.lessons.steps.clauses import READERS, Unread, hears, read_value, terms_of
from teaching.lessons.steps.conditions import branching, read_check
from teaching.lessons.steps.screening import read_screening
from teaching.lessons.steps.script import Scene
from teaching.lessons.templates import following_the_data
from teaching.lessons.terms import all_tags, terms_in

MOST_WORDS = 300
MOST_WORDS_IN_CLAUSE = 25
MOST_LINES = 40
TYPO_RATIO = 78
_BREAK = re.compile(r"[,;.!:\n→>]")
_BLANK_SIGN = re.compile(r"[<>{}\[\]\"“”]")
_QUOTED_FIRST = re.compile(r"[\"“]([^\"“”]+)[\"”](.+)")
_NUMBERING = re.compile(r"^\s*(?:\d+[.)]|[-•*])\s+", re.MULTILINE)


def _result_wording(scene: Scene) -> str:
    """How the last result is told when the owner gives no words for it."""
    tags: list[str] = []
    for action in reversed(scene.place.path):
        if not isinstance(action, GetValue):
            break
        tags.insert(0, action.tag)
    if len(tags) > 1 and "name" in tags and scene.rows is not None and len(scene.rows) > 1:
        return f"<{FOUND}>"
    if len(tags) > 1:
        return ", ".join(f"<{FOUND}.{tag}>" for tag in tags)
    if not scene.place.depth and len(scene.place.path) == len(scene.script):
        return ""
    return f"<{FOUND if isinstance(scene.subject, Items) else VALUE}>"


def presenting(scene: Scene, wording: str = "") -> Scene:
    if scene.subject is None:
        raise Unread("nothing_in_hand")
    wording = following_the_data(scene.memory, wording) if wording else _result_wording(scene)
    return scene.then(Line(kind="say", wording=wording))


def _present(scene: Scene, text: Text) -> Scene | None:
    """ "Present the value found", or "tell them its price"."""
    if hears(scene, "present", text):
        return presenting(scene)
    heard = hears(scene, "present_value", text)
    if heard is None or scene.rows is None or _BLANK_SIGN.search(text.raw):
        return None
    getting = Text(scene.snapshot.pack.say("steps.get", what=heard["what"]))
    # "Say the Marinara is vegan" is a wording, though it could be read as a description.
    is_quoting = any(term.items or term.values for term in terms_of(scene, heard["what"]))
    describes = hears(scene, "a_description", Text(heard["what"])) and not is_quoting
    try:
        read = _clause(scene, getting) if describes else read_value(scene, getting)
    except Unread:
        return None
    return presenting(read) if read else None


def _clause(scene: Scene, text: Text) -> Scene | None:
    """The first reader that understands it all. Failing that, the first complaint is raised."""
    complaints = []
    for reader in (read_check, read_screening, *READERS):
        try:
            if read := reader(scene, text):
                return read
        except Unread as complaint:
            complaints.append(complaint)
    if complaints:
        raise complaints[0]
    return None


def _breaks(scene: Scene, text: Text) -> list[int]:
    """The words at which the next instruction may start, the furthest first."""
    found = scene.snapshot.pack.find_all("steps.joiner", text)
    marked = {at for at in range(1, len(text.words)) if _BREAK.search(text.gap_before(at))}
    starts = {heard.start for heard in found} | marked | {len(text.words)}
    verbs = {heard.start for heard in scene.snapshot.pack.find_all("steps.verb", text)}
    certain = [heard.start for heard in found if heard.end in verbs and heard.start]
    turns = scene.snapshot.pack.find_all("steps.sure_joiner", text)
    certain += [heard.start for heard in turns if heard.start > 2 or heard.start in marked]
    furthest = min([*certain, *(starts & verbs - {0}), MOST_WORDS_IN_CLAUSE])
    return sorted((at for at in starts if 0 < at <= furthest), reverse=True)


def _rest(text: Text, word: int) -> str:
    return after_word(text, word) if word < len(text.words) else ""


def _saying(scene: Scene, text: Text) -> tuple[Scene, str] | None:
    """Everything after "say" is the wording, up to an "otherwise"."""
    pack = scene.snapshot.pack
    if not (verb := leading(pack, "steps.say", text)):
        return None
    said = Text(after_word(text, verb.end))
    turns = [heard.start for heard in pack.find_all("steps.otherwise_word", said)]
    turns += [
        heard.start
        for heard in pack.find_all("steps.other_way", said)
        if _BREAK.search(said.gap_before(heard.start)) or said.gap_before(heard.start).strip()
    ]
    end = min((at for at in turns if at), default=None)
    wording = before_word(said, end).rstrip(" \n,;") if end else said.raw
    if not wording.strip(EDGES):
        return None
    rest = said.raw[said.tokens[end].start :] if end else ""
    return presenting(scene, tidy_answer(pack, _with_result(scene, wording))), rest


def _with_result(scene: Scene, wording: str) -> str:
    """In `"The top three are" and then the list`, the last words stand for the result."""
    quoted = _QUOTED_FIRST.fullmatch(wording.strip(EDGES))
    if quoted and hears(scene, "then_the_result", Text(quoted[2])):
        return f"{quoted[1].rstrip()} <result>"
    return wording


def _condition(scene: Scene, text: Text) -> tuple[Scene, str] | None:
    """ "If" and its condition, which ends where the next instruction starts."""
    pack = scene.snapshot.pack
    opening = leading(pack, "steps.if", text)
    if opening is None or opening.end == len(text.words):
        return None
    verbs = [heard.start for heard in pack.find_all("steps.verb", text)]
    end = min(at for at in (*verbs, *_breaks(scene, text), len(text.words)) if at > opening.end)
    if text.words[end : end + 1] == (pack.say("grammar.and"),) and end + 1 not in verbs:
        end = min(at for at in (*verbs, len(text.words)) if at > end)
    return branching(scene, text.original(opening.end, end)), _rest(text, end)


def _otherwise(scene: Scene, text: Text) -> tuple[Scene, str] | None:
    heard = leading(scene.snapshot.pack, "steps.otherwise", text)
    if heard is None or not (scene.place.otherwise_of or scene.place.depth):
        return None
    return scene if scene.place.otherwise_of else presenting(scene), _rest(text, heard.end)


def _attempts(scene: Scene, text: Text, needs_verb: bool) -> Iterator[tuple[Scene, str] | None]:
    yield _otherwise(scene, text)
    yield _condition(scene, text)
    breaks = _breaks(scene, text)
    for end in breaks:
        presented = _present(scene, Text(before_word(text, end)) if end < len(text.words) else text)
        follows = leading(scene.snapshot.pack, "steps.other_way", Text(_rest(text, end)))
        if presented and (end == len(text.words) or follows):
            yield presented, _rest(text, end)
    yield _saying(scene, text)
    complaint = None
    for end in breaks:
        head = Text(text.original(0, end))
        try:
            if read := _clause(scene, head):
                yield read, _rest(text, end)
        except Unread as unread:
            complaint = unread
    if complaint:
        raise complaint
    for end in () if needs_verb else breaks:
        words = text.original(0, end)
        if (read := _bare(scene, words)) and read.script != scene.script:
            yield read, _rest(text, end)


def _bare(scene: Scene, words: str) -> Scene | None:
    """ "The vegan ones" or "price", with no verb."""
    if hears(scene, "a_question", Text(words)):
        return None
    try:
        return _clause(scene, Text(scene.snapshot.pack.say("steps.get", what=words)))
    except Unread:
        return None


def _next(scene: Scene, said: str, needs_verb: bool) -> tuple[Scene, str] | None:
    """Reads the first instruction, and gives back the words after it."""
    text = Text(said)
    lead_in = leading(scene.snapshot.pack, "steps.lead_in", text)
    if lead_in and not hears(scene, "starts_with_first", text):
        return scene, _rest(text, lead_in.end)
    return next(filter(None, _attempts(scene, text, needs_verb)), None)


def _read(scene: Scene, said: str, needs_verb: bool) -> Scene | None:
    start = scene
    while Text(said).words:
        if len(scene.script) >= MOST_LINES:
            raise Unread("too_long", str(MOST_LINES))
        if scene.place.is_complete:
            return _with_exception(scene, said)
        read = _next(scene, said, needs_verb)
        if read is None:
            return None
        needs_verb = needs_verb and read[0] is scene
        scene, said = read
    return scene if scene is not start or scene.place.otherwise_of else None


def _with_exception(scene: Scene, said: str) -> Scene | None:
    """ "If there are none, say sorry" may come after the answer that it is an exception to."""
    before = Scene(scene.start, scene.script[:-1])
    if hears(scene, "present", Text(said)):
        return scene
    read = _read(before, said, needs_verb=True)
    is_exception = read and read.place.otherwise_of and not read.place.depth
    return read.then(scene.script[-1]) if read and is_exception else None


@derived(ANY)
def _vocabulary(snapshot: Snapshot) -> list[str]:
    names = [*snapshot.pack.data("steps.key_words"), *(tag.label for tag in all_tags(snapshot))]
    names += map(str, snapshot.items.column("category").rows_by_value)
    names += [str(name) for group in snapshot.pack.data("terms.words").values() for name in group]
    return list(
        dict.fromkeys([*(w for name in names for w in words_of(name)), *snapshot.items.names])
    )


def _respelled(snapshot: Snapshot, said: str) -> str:
    text, vocabulary = Text(said), _vocabulary(snapshot)
    for term in reversed(terms_in(snapshot, text)):
        if term.is_data or term.word or len(term.typed) < 4 or not term.typed.isalpha():
            continue
        near = process.extractOne(
            term.typed, vocabulary, scorer=fuzz.ratio, processor=str.lower, score_cutoff=TYPO_RATIO
        )
        if near and near[0][0].lower() == term.typed[0].lower():
            token = text.tokens[term.start]
            said = f"{said[: token.start]}{near[0]}{said[token.end :]}"
    return said


def read_steps(scene: Scene, said: str, needs_verb: bool = False) -> Scene | None:
    """All of the message or nothing. Raises `Unread` or `CannotRun` where it can say why."""
    said = _NUMBERING.sub("", said)
    if not 0 < len(Text(said).words) <= MOST_WORDS:
        return None
    try:
        if read := _read(scene, said, needs_verb):
            return read
    except Unread as complaint:
        return _read_respelled(scene, said, needs_verb, complaint)
    return _read_respelled(scene, said, needs_verb, None)


def _read_respelled(
    scene: Scene, said: str, needs_verb: bool, complaint: Unread | None
) -> Scene | None:
    """A wording is never respelled, so this is only for messages that have none."""
    has_wording = scene.snapshot.pack.find("steps.say", Text(said))
    try:
        if not has_wording and (read := _read(scene, _respelled(scene.snapshot, said), needs_verb)):
            return read
    except (Unread, CannotRun):
        pass
    if complaint:
        raise complaint
    return None


def understood(scene: Scene, said: str, needs_verb: bool = False) -> Scene | None:
    try:
        return read_steps(scene, said, needs_verb)
    except (Unread, CannotRun):
        return None
