"""The text of a file that an owner gives as a document."""

from bots.jobs import JobFailed
from dialogue.smalltalk.definitions import MOST_DOCUMENT_LENGTH
from language.text import clean, words_of


def text_of_file(content: bytes) -> str:
    try:
        text = clean(content.decode("utf-8-sig")).strip()
    except UnicodeDecodeError as error:
        raise JobFailed("it is not a text file") from error
    if len(text) > MOST_DOCUMENT_LENGTH:
        raise JobFailed(f"it has more than {MOST_DOCUMENT_LENGTH:,} characters; split it")
    if not words_of(text):
        raise JobFailed("it has no text")
    return text
