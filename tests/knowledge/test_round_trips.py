"""What is exported reads back the same."""

import csv
import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dialogue.definitions import Change, Item, Tag
from dialogue.skills.skill import Skill
from dialogue.snapshot import Snapshot
from knowledge.files.bundles import dump_bundle
from knowledge.files.examples import example_contents, example_names
from knowledge.files.exporting import FORMATS, export
from knowledge.files.reading import Instructions, read_uploads
from knowledge.kinds import kinds
from knowledge.models import Bot
from knowledge.snapshots import snapshot_of

AWKWARD = [
    "=1+1",
    "+44 20",
    "-",
    "@home",
    "'=x",
    "007",
    "12",
    "1,5",
    "yes",
    "none",
    "n/a",
    "null",
    "a;b",
    "[1]",
    "01/02/2027",
    "name",
    "#REF!",
    "1e5",
    "two\nlines",
    'say "hi"',
    '="x"',
]
texts = st.sampled_from(AWKWARD) | st.text(
    st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=8
)
VALUES = {
    "text": texts,
    "number": st.integers(-(10**9), 10**9) | st.integers(-(10**6), 10**6).map(lambda n: n / 1000),
    "money": st.integers(0, 10**6).map(lambda n: n / 100) | st.sampled_from([450, 950]),
    "boolean": st.booleans(),
    "list": st.lists(texts, max_size=3).map(tuple),
    "allergens": st.lists(
        st.sampled_from(["milk", "Egg", "may contain nuts", "A"]), max_size=3
    ).map(tuple),
}
KEYS = [
    "price",
    "allergens",
    "cost",
    "type",
    "milk",
    "Preis",
    "size (cm)",
    "question",
    "answer",
    "key",
    "price_note",
]


@st.composite
def snapshots(draw):
    keys = draw(st.lists(st.sampled_from(KEYS), max_size=4, unique=True))
    tags = [
        Tag(key=key, type=draw(st.sampled_from(list(VALUES))), private=draw(st.booleans()))
        for key in keys
    ]
    items = [
        Item(
            key=f"item_{number}",
            name=draw(texts),
            categories=draw(st.lists(texts, max_size=2, unique=True)),
            aliases=draw(st.lists(texts, max_size=1)),
            values={tag.key: draw(st.none() | VALUES[tag.type]) for tag in tags},
        )
        for number in range(draw(st.integers(1, 4)))
    ]
    skills = [
        Skill(key=f"s{n}", inputs=[draw(texts)], outputs=draw(texts))
        for n in range(draw(st.integers(0, 2)))
    ]
    return Snapshot(None).apply(map(Change.put, [*tags, *items, *skills]))


def read_back(snapshot, file_format):
    reading = read_uploads(Bot(key="copy"), export(snapshot, "bot", file_format))
    assert not reading.doubts
    return Snapshot(None).apply(reading.changes)


@pytest.mark.parametrize("file_format", FORMATS)
@settings(max_examples=25)
@given(snapshot=snapshots())
def test_any_knowledge_reads_back_the_same(snapshot, file_format):
    copy = read_back(snapshot, file_format)
    for kind in (Tag, Item, Skill):
        assert dict(copy.all(kind)) == dict(snapshot.all(kind))


@pytest.mark.parametrize("name", example_names())
def test_every_example_dumps_and_loads_as_the_same_bot(name):
    snapshot = Snapshot(None).apply(example_contents(name).changes)
    copy = read_back(snapshot, "bundle")
    assert all(dict(copy.of_kind(kind)) == dict(snapshot.of_kind(kind)) for kind in kinds())
    assert dump_bundle(copy) == dump_bundle(snapshot)


@pytest.mark.parametrize("file_format", FORMATS)
@pytest.mark.parametrize("example", ["restaurant", "geography"])
def test_an_export_sent_back_changes_nothing(make_bot, example, file_format):
    bot = make_bot(example=example)
    files = export(snapshot_of(bot), "bot", file_format)
    reading = read_uploads(bot, files, Instructions(answers={"example": "keep"}))
    assert (reading.changes, reading.doubts) == ([], [])


def test_no_cell_becomes_a_formula():
    items = [Item(key=f"k{n}", name=text, categories=[text]) for n, text in enumerate(AWKWARD)]
    snapshot = Snapshot(None).apply(map(Change.put, [*items, Tag(key="=cmd")]))
    rows = csv.reader(io.StringIO(export(snapshot, "bot", "csv")[0].content.decode("utf-8-sig")))
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]
    sheet = openpyxl.load_workbook(io.BytesIO(export(snapshot, "bot", "xlsx")[0].content)).active
    assert {cell.data_type for row in sheet for cell in row if cell.value} == {"s"}
