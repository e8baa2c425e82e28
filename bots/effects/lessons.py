"""What lessons look up: the change to undo, and what guests asked in vain."""

from bots.effects import Scope, answer
from bots.models import ReviewItem
from knowledge.models import Version
from knowledge.publishing import inverse_of
from teaching.lessons.lookups import FindReversal, FindUnanswered, Reversal


@answer.register
def _find_reversal(lookup: FindReversal, scope: Scope) -> Reversal | None:
    versions = Version.objects.filter(bot=scope.bot)
    theirs = versions.filter(author__endswith=scope.conversation.person.mark).order_by("-number")
    if lookup.of_an_undo:
        version = theirs.first()
        undone = versions.filter(number=version.undoes or 0).first() if version else None
    else:
        taken_back = versions.filter(undoes__isnull=False).values("undoes")
        version = undone = theirs.filter(undoes=None).exclude(number__in=taken_back).first()
    if version is None or undone is None:
        return None
    changes, base = inverse_of(scope.bot, version.number)
    return Reversal(version.number, undone.summary or str(undone), tuple(changes), base)


@answer.register
def _find_unanswered(lookup: FindUnanswered, scope: Scope) -> list[str]:
    waiting = ReviewItem.objects.filter(
        bot=scope.bot, status=ReviewItem.Status.OPEN, cause="unknown", source=""
    )
    return list(waiting.order_by("-pk").values_list("text", flat=True)[: lookup.most])
