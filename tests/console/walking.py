"""Finds every request that the console and the API know: from the URL configuration, and from
the links and forms on the pages themselves."""

import re
from dataclasses import dataclass, replace
from html.parser import HTMLParser
from itertools import product
from urllib.parse import urldefrag, urlencode, urljoin

from django.urls import URLResolver, get_resolver

METHODS = ("GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE")
FORM, JSON = "application/x-www-form-urlencoded", "application/json"
_PART = re.compile(r"<(?:(\w+):)?(\w+)>")


@dataclass(frozen=True)
class Call:
    method: str
    url: str
    body: str = ""
    media_type: str = FORM

    def replacing(self, old, new):
        return replace(self, url=self.url.replace(old, new), body=self.body.replace(old, new))

    def send(self, client):
        """The status, and all that came back."""
        response = client.generic(self.method, self.url, self.body, self.media_type)
        return response, f"{response.headers}{response.getvalue().decode(errors='replace')}"


def routes(patterns=None, prefix="/"):
    """Each route's path, with its parts as `<name>` or `<converter:name>`, and its view."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        path = prefix + re.sub(r"\(\?P(<\w+>).*?\)", r"\1", str(entry.pattern)).strip("^$")
        if isinstance(entry, URLResolver):
            yield from routes(entry.url_patterns, path)
        else:
            yield path, entry.callback


def addresses(path, values):
    """Values are lists, by a part's name or converter. A part that has none is an error."""
    choices = [values.get(name) or values[kind or name] for kind, name in _PART.findall(path)]
    return [_PART.sub("{}", path).format(*chosen) for chosen in product(*choices)]


class Page(HTMLParser):
    """What a click on each link and each button would send."""

    def __init__(self, url, html):
        super().__init__()
        self.url, self.calls, self._form, self._select = url, [], None, None
        self.feed(html)

    def _address(self, given):
        return urldefrag(urljoin(self.url, given or "")).url

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, value = given.get("name"), given.get("value") or ""
        for link in filter(None, map(given.get, ("href", "hx-get"))):
            self.calls.append(Call("GET", self._address(link)))
        if tag == "form":
            self._form, self._fields, self._buttons = given, {}, [{}]
        elif not self._form:
            return
        elif tag == "button" or given.get("type") == "submit":
            self._buttons.append(given)
        elif tag == "select":
            self._select = name
        elif tag == "option" and (self._select not in self._fields or "selected" in given):
            self._fields[self._select] = value
        elif tag == "input" and name and name != "csrfmiddlewaretoken":
            self._fields[name] = value

    def handle_endtag(self, tag):
        if tag != "form" or not self._form:
            return
        for button in self._buttons if (self._form.get("method") or "").lower() == "post" else ():
            pressed = {button["name"]: button.get("value") or ""} if button.get("name") else {}
            address = self._address(button.get("formaction") or self._form.get("action"))
            self.calls.append(Call("POST", address, urlencode(self._fields | pressed)))
        self._form = None
