"""Words a preview for a phone or a terminal."""

from collections.abc import Iterator
from itertools import groupby

from dialogue.definitions import Item, Tag
from knowledge.files.preview import Line, Preview, Status, Value
from language.pack import Pack
from language.text import shortened

MOST_NOTES = 8
_MOST_LINE_LENGTH = 400
_NEVER_SHORTENED = ("allergens", "may contain")


def _counted(pack: Pack, kind: str, count: int) -> str:
    one, many = pack.data("uploads.kinds").get(kind) or [
        kind.replace("_", " "),
        f"{kind}s".replace("_", " "),
    ]
    return f"{count:,} {one if count == 1 else many}"


def counts_text(preview: Preview, pack: Pack) -> str:
    """ "12 items added, 1 item changed"."""
    parts = []
    has_more_than_tags = any(
        kind != Tag.kind and s is not Status.KEPT for s, kind in preview.counts
    )
    for status in (Status.ADDED, Status.CHANGED, Status.REMOVED):
        counts = [
            _counted(pack, kind, count)
            for (of, kind), count in sorted(preview.counts.items(), key=lambda pair: -pair[1])
            if of is status and not (kind == Tag.kind and has_more_than_tags)
        ]
        if counts:
            parts.append(pack.say(f"uploads.count_{status}", what=pack.join(counts)))
    if preview.unchanged:
        parts.append(pack.say("uploads.count_unchanged", count=f"{preview.unchanged:,}"))
    return ", ".join(parts)


def _value_text(value: Value, status: Status, pack: Pack) -> str:
    most = _MOST_LINE_LENGTH if value.label in _NEVER_SHORTENED else 50
    old, new = (
        shortened(t, most) if t else pack.say("uploads.unknown") for t in (value.old, value.new)
    )
    if status is Status.ADDED:
        return new if value.label in ("price", "answer", "value") else f"{value.label}: {new}"
    edited = f" {pack.say('uploads.was_edited')}" if value.was_edited else ""
    return f"{value.label}: {old}{edited} → {new}"


def line_text(line: Line, pack: Pack) -> str:
    values = "; ".join(_value_text(value, line.status, pack) for value in line.values)
    text = " – ".join(filter(None, [shortened(line.name, 80), values]))
    if line.was_edited and not any(value.was_edited for value in line.values):
        text += f" {pack.say('uploads.was_edited')}"
    start = f"{line.number}." if line.number else "•"
    kind = "" if line.kind in (Item.kind, "skill") else f"{line.kind.replace('_', ' ')} "
    return f"{start} {kind}{shortened(text, 2 * _MOST_LINE_LENGTH)}"


def preview_lines(preview: Preview, pack: Pack) -> Iterator[str]:
    """Under a heading for each status, and new items under their categories."""
    for status, group in groupby(preview.lines, lambda line: line.status):
        lines, category = list(group), ""
        yield f"\n{pack.say(f'uploads.heading_{status}')}"
        for line in lines:
            if status is Status.ADDED and line.category != category:
                category = line.category
                yield f"\n{shortened(category, 100)}".rstrip()
            yield line_text(line, pack)
        total = sum(
            n for (of, kind), n in preview.counts.items() if of is status and kind != Tag.kind
        )
        if total > len(lines):
            yield pack.say("uploads.and_more", count=f"{total - len(lines):,}")


def notes_text(preview: Preview, pack: Pack) -> str:
    notes = [f"• {note}" for note in preview.notes[:MOST_NOTES]]
    if len(preview.notes) > MOST_NOTES:
        notes.append(pack.say("uploads.and_more", count=len(preview.notes) - MOST_NOTES))
    return "\n".join(notes)
