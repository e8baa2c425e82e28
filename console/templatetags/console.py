"""Tags for the console's templates."""

from django import template
from django.utils.html import format_html

from console import links

register = template.Library()
register.simple_tag(links.edit_url)
register.simple_tag(links.knowledge_url)


@register.simple_tag
def icon(name: str) -> str:
    return format_html('<span class="material-symbols-outlined" aria-hidden="true">{}</span>', name)
