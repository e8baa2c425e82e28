"""Saves a real conversation as a test."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from bots.dry_runs import dry_run
from bots.models import Turn
from console.access import EDITOR
from console.reviewing.links import turn_url
from console.reviewing.responses import review_page, turn_of
from console.reviewing.saved_tests import rehearse, savable_turns
from console.site import author, show
from dialogue.definitions import MOST_KEY_LENGTH, Change, Json, SavedConversation
from dialogue.dry_run import replay
from dialogue.messages import MOST_MESSAGE_LENGTH
from dialogue.snapshot import Snapshot
from knowledge.models import Bot
from knowledge.publishing import Refused, publish
from knowledge.snapshots import snapshot_of
from language.text import clean, slug


def _line(label: str, initial: str = "") -> forms.CharField:
    return forms.CharField(
        label=label, initial=initial, required=False, max_length=MOST_MESSAGE_LENGTH
    )


class SavedTestForm(forms.Form):
    name = forms.CharField(max_length=MOST_KEY_LENGTH)

    def __init__(self, snapshot: Snapshot, turns: list[Turn], **options: Any) -> None:
        super().__init__(**options)
        self.snapshot, self.turns = snapshot, turns
        for turn in turns:
            self.fields[f"say{turn.number}"] = _line("The guest says", " ".join(turn.text.split()))
            self.fields[f"has{turn.number}"] = _line("The reply must contain")

    def clean_name(self) -> str:
        name = clean(self.cleaned_data["name"]).strip()
        if not name or name in self.snapshot.all(SavedConversation):
            raise forms.ValidationError("A test has this name already. Choose another.")
        return name

    def clean(self) -> None:
        given = self.cleaned_data
        if self.errors:
            return
        kept = [turn for turn in self.turns if given[f"say{turn.number}"]]
        if not kept:
            raise forms.ValidationError("Keep at least one message.")
        lines = [(given[f"say{turn.number}"], _was_tapped(turn)) for turn in kept]
        steps = []
        for turn, (step, decision) in zip(
            kept, rehearse(self.snapshot, kept[0].at, lines), strict=True
        ):
            if decision.sensitive:
                raise forms.ValidationError("A message about health cannot be saved in a test.")
            wanted = clean(given[f"has{turn.number}"]).strip()
            steps.append(step.model_copy(update={"contains": (wanted,) if wanted else ()}))
        given["test"] = SavedConversation(key=given["name"], at=kept[0].at, turns=tuple(steps))


def _was_tapped(turn: Turn) -> bool:
    return bool(turn.stored_message.get("button"))


@review_page("transcripts/<int:conversation>/turns/<int:number>/test/", "save-test", EDITOR)
def save_test(request: HttpRequest, bot: Bot, conversation: int, number: int) -> HttpResponse:
    snapshot, back = snapshot_of(bot), turn_url(bot, conversation, number)
    turns = savable_turns(turn_of(bot, conversation, number))
    if not turns:
        cause = "A test holds a guest's messages, up to the first about health or to a person."
        messages.error(request, f"There is nothing here to save. {cause}")
        return redirect(back)
    name = slug(turns[-1].text, 40) or "conversation"
    form = SavedTestForm(snapshot, turns, data=request.POST or None, initial={"name": name})
    if form.is_valid():
        test = form.cleaned_data["test"]
        try:
            summary = f"Save the test {test.key}"
            publish(bot, [Change.put(test)], author(request), snapshot.version, summary)
        except Refused as refusal:
            form.add_error(None, f"Not saved: {refusal}.")
        else:
            if fault := replay(test, dry_run(snapshot)):
                messages.warning(request, f"Saved. It fails until the bot is mended: {fault}")
            else:
                messages.success(request, f"Saved the test {test.key}. It passes.")
            return redirect(back)
    today = rehearse(snapshot, turns[0].at, [(turn.text, _was_tapped(turn)) for turn in turns])
    rows = [
        (turn, decision.reply, [form[f"say{turn.number}"], form[f"has{turn.number}"]])
        for turn, (_, decision) in zip(turns, today, strict=True)
    ]
    context: Json = {"form": form, "rows": rows, "back": back, "is_cut": turns[-1].number != number}
    return show(request, bot, "console/reviewing/save_test.html", "Save as a test", **context)
