"""What every editor does with its form: redraw it, try it out, show its impact, publish it."""

from dataclasses import dataclass, field
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.text import capfirst
from pydantic import ValidationError

from console.editing.conflicts import their_changes
from console.editing.differences import proposed
from console.editing.impact import impact_of
from console.editing.trying import chat_response
from console.editing.workspace import Workspace, whole_number
from console.forms.composites import Group, rearranged
from console.forms.deriving import errors_of
from console.forms.inputs import BadInput, Filled, Flat
from console.site import author, show
from dialogue.arguments.definitions import ArgumentGraph
from dialogue.definitions import Change
from dialogue.faults import new_faults
from knowledge.models import Bot, Draft, Version
from knowledge.publishing import Conflict, Invalid, NeedsApproval, Refused, publish


@dataclass
class Live:
    """What is shown while typing."""

    panel: str = ""
    notes: dict[str, str] = field(default_factory=dict)
    """By the name of an input or a row."""
    faults: dict[str, str] = field(default_factory=dict)


def announce(request: HttpRequest, version: Version | None) -> None:
    if version:
        messages.success(request, f"Published as version {version.number}: {version.summary}")
    else:
        messages.info(request, "Nothing had changed.")


class Editor:
    template = "console/editing/editor.html"
    title = ""
    has_live = False
    prefers_a_draft = False
    form = Group({})

    def __init__(self, request: HttpRequest, bot: Bot) -> None:
        self.request, self.bot = request, bot
        self.space = Workspace.of(request, bot)
        self.snapshot = self.space.snapshot
        self.is_sent = request.method == "POST"
        self.base = min(whole_number(request.POST.get("base"), bot.head), bot.head)
        """The version that the form was first drawn from."""
        self.filled = Filled({})

    def initial(self) -> Flat:
        return {}

    def changes(self, data: Flat) -> list[Change]:
        """May raise `ValidationError` or `BadInput`."""
        raise NotImplementedError

    def summary(self, changes: list[Change]) -> str:
        raise NotImplementedError

    def back_url(self) -> str:
        raise NotImplementedError

    def draft_url(self, draft: Draft) -> str:
        return reverse("admin:draft", args=[self.bot.key, draft.pk])

    def context(self) -> dict[str, Any]:
        return {}

    def saved(self, changes: list[Change]) -> None:
        """Called once they are published or in a draft."""

    def live(self, changes: list[Change] | None) -> Live:
        """`changes` is None while the form has errors."""
        return Live()

    def respond(self) -> HttpResponse:
        if not self.is_sent:
            self.filled.data = self.initial()
            return self._page()
        sent = self.request.POST.dict()
        self.filled.data = {name: str(text).replace("\r\n", "\n") for name, text in sent.items()}
        if "rows" in sent:
            self.filled.data = rearranged(self.filled.data, str(sent["rows"]))
            return self._page()
        changes, intent = self._read(), sent.get("intent")
        if intent == "live":
            return JsonResponse(vars(self.live(changes)))
        if intent == "chat":
            return self._chat(changes)
        if changes is None:
            return self._page(400)
        return self._impact(changes) if intent == "impact" else self._publish(changes)

    def _read(self) -> list[Change] | None:
        try:
            return self.changes(self.filled.data)
        except ValidationError as error:
            self.filled.errors = errors_of(error, self.form)
        except BadInput as error:
            self.filled.errors = {error.name: [str(error)]}
        return None

    def _chat(self, changes: list[Change] | None) -> HttpResponse:
        tried = self.space.with_changes(changes or ())
        if changes is None or new_faults(self.snapshot, tried):
            note = "Without your changes, which are not complete yet."
            return chat_response(self.request, self.snapshot, note)
        note = "" if tried is self.space.published else "With your unpublished changes."
        return chat_response(self.request, tried, note)

    def _impact(self, changes: list[Change]) -> HttpResponse:
        before, every = self.space.published, self.space.unpublished(changes)
        impact = impact_of(self.bot, before, self.space.with_changes(changes), every)
        return self._page(impact=impact, differences=proposed(before, every))

    def _publish(self, changes: list[Change]) -> HttpResponse:
        # After a conflict was shown, `seen` is the version that may be overwritten.
        base = max(self.base, whole_number(self.request.POST.get("seen")))
        summary = self.summary(changes)
        try:
            if self.space.draft or (self.prefers_a_draft and changes):
                return self._stage(changes, base, summary)
            try:
                version = publish(self.bot, changes, author(self.request), base, summary)
            except NeedsApproval:
                return self._stage(changes, base, summary)
        except Conflict:
            return self._page(409, conflict=their_changes(self.bot, changes, base))
        except Refused as error:
            self.filled.errors = {"": [capfirst(str(error))]}
            return self._page(400)
        self.saved(changes)
        announce(self.request, version)
        return HttpResponseRedirect(self._next())

    def _stage(self, changes: list[Change], base: int, summary: str) -> HttpResponse:
        """A graph in a draft may fail its proof for now. It must pass before it is approved."""
        faults = new_faults(self.snapshot, self.space.with_changes(changes))
        if faults := [fault for fault in faults if fault.kind != ArgumentGraph.kind]:
            raise Invalid(faults)
        draft = self.space.stage(self.request, changes, base, summary)
        self.saved(changes)
        messages.info(self.request, "Saved in a draft. Guests do not see it yet.")
        return HttpResponseRedirect(self.draft_url(draft))

    def _next(self) -> str:
        asked = self.request.GET.get("next", "")
        is_here = asked.startswith("/") and url_has_allowed_host_and_scheme(asked, None)
        return asked if is_here else self.back_url()

    def _page(self, status: int = 200, **shown: Any) -> HttpResponse:
        context = {
            "fields": self.form.html("", self.filled, ""),
            "errors": self.filled.errors,
            "form_errors": self.filled.errors.get("", ()),
            "base": self.base,
            "draft": self.space.draft,
            "back_url": self._next(),
            "has_live": self.has_live,
        }
        context |= self.context() | shown
        return show(self.request, self.bot, self.template, self.title, status, **context)
