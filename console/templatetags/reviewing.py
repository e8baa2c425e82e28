"""Tags for the reviewing pages."""

from datetime import datetime
from typing import Any

from django import template
from django.utils import dateformat, timezone
from django.utils.html import format_html, format_html_join

from bots.masking import masked
from console.reviewing import links, periods

register = template.Library()
register.filter(masked)
register.simple_tag(links.turn_url)


@register.filter
def words(key: object) -> str:
    return str(key).replace("_", " ")


@register.filter
def outline(value: Any) -> str:
    """JSON as nested lists of names and values."""
    if isinstance(value, dict) and value:
        pairs = ((words(name), outline(member)) for name, member in value.items())
        rows = format_html_join("", "<div><dt>{}</dt><dd>{}</dd></div>", pairs)
        return format_html('<dl class="outline-list">{}</dl>', rows)
    if isinstance(value, list) and value:
        is_flat = not any(isinstance(member, dict | list) for member in value)
        return format_html_join(", " if is_flat else "", "{}", ([outline(m)] for m in value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.3f}".rstrip("0").rstrip(".")
    return "none" if value in (None, "", [], {}) else format_html("{}", value)


@register.filter(expects_localtime=True)
def when(at: datetime) -> str:
    """As a chat app has it: the time today, and the day before that."""
    days = (timezone.localdate() - at.date()).days
    if days in (0, 1):
        return f"{'Yesterday ' * days}{at:%H:%M}"
    return dateformat.format(at, "j M, H:i" if abs(days) < 300 else "j M Y")


@register.inclusion_tag("console/reviewing/periods.html", takes_context=True)
def period_tabs(context: template.RequestContext, has_end: bool = False) -> dict[str, Any]:
    labels = [pair for pair in periods.LABELS.items() if not (has_end and pair[0] == periods.ALL)]
    return {"labels": labels, "period": context["period"], "query": context.request.GET}
