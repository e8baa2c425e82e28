"""Turns a reply into Bot API calls. Text goes as it is, with no markup for Telegram to parse."""

from collections.abc import Iterator, Sequence

from dialogue.definitions import Json
from dialogue.messages import Attachment, Button, Outcome, Reply

MOST_UNITS = 4096
ROW_WIDTH = 30
MOST_IN_A_ROW = 3
_FILE_METHODS = {"photo": "sendPhoto", "voice": "sendVoice", "document": "sendDocument"}
Call = tuple[str, Json]


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def split_text(text: str) -> Iterator[str]:
    """Parts of at most 4,096 UTF-16 units, cut at a paragraph, line or word where there is one."""
    text = text.strip()
    while _units(text) > MOST_UNITS:
        fitting = text.encode("utf-16-le")[: MOST_UNITS * 2].decode("utf-16-le", errors="ignore")
        cuts = (fitting.rfind(gap) for gap in ("\n\n", "\n", " "))
        end = next((cut for cut in cuts if cut > len(fitting) // 2), len(fitting))
        yield text[:end].rstrip()
        text = text[end:].lstrip()
    if text:
        yield text


def _keyboard(buttons: Sequence[Button], conversation_id: int) -> list[list[Json]]:
    rows: list[list[Json]] = []
    for button in buttons:
        key = {"text": button.label.strip() or "…"}
        url = button.offer.url
        key |= {"url": url} if url else {"callback_data": f"{conversation_id}:{button.id}"}
        row = [*rows[-1], key] if rows else []
        # Buttons in a row get equal widths, so the longest label decides whether they fit.
        if (
            0 < len(row) <= MOST_IN_A_ROW
            and max(len(k["text"]) for k in row) * len(row) <= ROW_WIDTH
        ):
            rows[-1] = row
        else:
            rows.append([key])
    return rows


def _attachment_call(attachment: Attachment) -> Call | None:
    if attachment.kind == "location":
        return "sendLocation", {"latitude": attachment.latitude, "longitude": attachment.longitude}
    if attachment.kind in _FILE_METHODS and attachment.file:
        return _FILE_METHODS[attachment.kind], {attachment.kind: attachment.file}
    return None


def calls_for(reply: Reply, conversation_id: int, topic: int, quoting: int | None) -> list[Call]:
    """Attachments first, so that the buttons come last. `quoting` is for groups."""
    calls = list(filter(None, map(_attachment_call, reply.attachments)))
    calls += [("sendMessage", {"text": part}) for part in split_text(reply.text)]
    if not calls:
        return []
    if reply.buttons:
        calls[-1][1]["reply_markup"] = {
            "inline_keyboard": _keyboard(reply.buttons, conversation_id)
        }
    elif quoting and reply.outcome is Outcome.ASKED:
        # In a group the bot hears only replies to it.
        calls[-1][1]["reply_markup"] = {"force_reply": True, "selective": True}
    for _, arguments in calls:
        if topic:
            arguments["message_thread_id"] = topic
        if quoting:
            quote = {"message_id": quoting, "allow_sending_without_reply": True}
            arguments["reply_parameters"] = quote
    return calls
