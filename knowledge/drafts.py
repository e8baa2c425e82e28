"""Changes that are stored now and published later."""

import json
from collections.abc import Iterable
from hashlib import sha256

from dialogue.definitions import Change
from knowledge.kinds import changes_as_json, changes_from_json
from knowledge.models import Bot, Draft, Version
from knowledge.publishing import publish


def save_draft(
    bot: Bot,
    changes: Iterable[Change],
    author: str,
    base_version: int,
    summary: str = "",
    from_file: bool = False,
    in_chat: bool = False,
) -> Draft:
    stored = json.dumps(changes_as_json(changes))
    return Draft.objects.create(
        bot=bot,
        changes=stored,
        author=author,
        base_version=base_version,
        summary=summary,
        from_file=from_file,
        in_chat=in_chat,
    )


def changes_of(draft: Draft) -> list[Change]:
    return changes_from_json(json.loads(draft.changes))


def _publish(draft: Draft, signature: str, approved: bool) -> Version | None:
    version = publish(
        draft.bot,
        changes_of(draft),
        signature,
        draft.base_version,
        draft.summary,
        approved=approved,
        from_file=draft.from_file,
    )
    draft.delete()
    return version


def publish_draft(draft: Draft, publisher: str = "") -> Version | None:
    is_own = publisher in ("", draft.author)
    signature = draft.author if is_own else f"{draft.author}, published by {publisher}"
    return _publish(draft, signature, approved=False)


def approve(draft: Draft, admin: str) -> Version | None:
    """Publishes a draft on an admin's word. A sensitive graph must still pass its proof."""
    return _publish(draft, f"{draft.author}, approved by {admin}", approved=True)


def fingerprint(draft: Draft) -> str:
    """Ties an approval to the changes that the approver saw."""
    return sha256(draft.changes.encode()).hexdigest()
