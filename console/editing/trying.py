"""The test chat. It stores nothing: the browser keeps the messages, and all are replayed."""

from django.http import HttpRequest, JsonResponse
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from bots.dry_runs import dry_run
from dialogue.definitions import Json
from dialogue.messages import MOST_MESSAGE_LENGTH, Message
from dialogue.snapshot import Snapshot

MOST_MESSAGES = 40


class _Said(BaseModel):
    text: str = Field(min_length=1, max_length=MOST_MESSAGE_LENGTH)
    tapped: bool = False


_MESSAGES = TypeAdapter(list[_Said])


def chat_response(request: HttpRequest, snapshot: Snapshot, note: str = "") -> JsonResponse:
    try:
        messages = _MESSAGES.validate_json(request.POST.get("messages", ""))
    except ValidationError:
        problem = f"A message needs 1 to {MOST_MESSAGE_LENGTH:,} characters."
        return JsonResponse({"note": problem}, status=400)
    if len(messages) > MOST_MESSAGES:
        problem = f"A test chat takes {MOST_MESSAGES} messages. Start again to go on."
        return JsonResponse({"note": problem}, status=400)
    run = dry_run(snapshot)
    replies: list[Json] = []
    for said in messages:
        buttons = replies[-1]["buttons"] if replies and said.tapped else ()
        button = next((each["id"] for each in buttons if each["label"] == said.text), "")
        decision = run.send(Message(button=button) if button else Message(text=said.text))
        why = decision.reason.text if decision.reason else ""
        replies.append(decision.reply.as_json() | {"why": why})
    return JsonResponse({"replies": replies, "note": note})
