"""The text of a file that an owner gives as a document."""

from bots.jobs import JobFailed
from dialogue.smalltalk.definitions import MOST_DOCUMENT_LENGTH
from dialogue.snapshot import Snapshot
from knowledge.files.errors import BadFile
from knowledge.files.formats.decoding import decode, is_binary
from knowledge.files.inquiry import Inquiry
from language.text import clean, words_of


def text_of_file(name: str, content: bytes, snapshot: Snapshot) -> str:
    if is_binary(content) or content.startswith((b"%PDF", b"PK\x03\x04")):
        raise JobFailed("it is not a text file; paste its text, or save it as plain text")
    try:
        text = clean(decode(name, content, Inquiry(snapshot))).strip()
    except BadFile as error:
        raise JobFailed(error.cause) from error
    if len(text) > MOST_DOCUMENT_LENGTH:
        raise JobFailed(f"it has more than {MOST_DOCUMENT_LENGTH:,} characters; split it")
    if not words_of(text):
        raise JobFailed("it has no text")
    return text
