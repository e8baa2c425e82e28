"""The knowledge that a page works on: what is published, with a draft's changes on top."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from console.site import author
from dialogue.definitions import Change
from dialogue.snapshot import Snapshot, effective
from knowledge.drafts import changes_of, save_draft
from knowledge.kinds import changes_as_json, changes_from_json
from knowledge.models import Bot, Draft
from knowledge.snapshots import snapshot_of
from language.text import small_number


def whole_number(text: str | None, default: int = 0) -> int:
    number = small_number(text or "")
    return default if number is None else number


@lru_cache(maxsize=4)
def _applied(snapshot: Snapshot, changes: str) -> Snapshot:
    """Remembered, so that a test chat does not build its indexes for every message."""
    return snapshot.apply(changes_from_json(json.loads(changes)))


@dataclass
class Workspace:
    bot: Bot
    draft: Draft | None = None

    @classmethod
    def of(cls, request: HttpRequest, bot: Bot) -> "Workspace":
        if "draft" not in request.GET:
            return cls(bot)
        return cls(bot, get_object_or_404(bot.shared_drafts, pk=whole_number(request.GET["draft"])))

    @property
    def draft_id(self) -> int | None:
        return self.draft.pk if self.draft else None

    @cached_property
    def published(self) -> Snapshot:
        return snapshot_of(self.bot)

    @cached_property
    def snapshot(self) -> Snapshot:
        return _applied(self.published, self.draft.changes) if self.draft else self.published

    def with_changes(self, changes: Sequence[Change]) -> Snapshot:
        changes = effective(self.snapshot, changes)
        return (
            _applied(self.snapshot, json.dumps(changes_as_json(changes)))
            if changes
            else self.snapshot
        )

    def unpublished(self, changes: Sequence[Change] = ()) -> list[Change]:
        return effective(
            self.published, [*(changes_of(self.draft) if self.draft else ()), *changes]
        )

    def stage(
        self, request: HttpRequest, changes: Sequence[Change], base: int, summary: str
    ) -> Draft:
        """Starts a draft or adds to it. Only its author may, so nobody overwrites another."""
        if self.draft is None:
            self.draft = save_draft(self.bot, changes, author(request), base, summary)
            return self.draft
        if self.draft.author != author(request):
            raise Http404
        self.draft.changes = json.dumps(changes_as_json(self.unpublished(changes)))
        if summary not in self.draft.summary and len(self.draft.summary) < 200:
            self.draft.summary += f"; {summary}"
        self.draft.save(update_fields=["changes", "summary"])
        return self.draft
