"""Fills in and sends a page's form as a browser would."""

from html.parser import HTMLParser


class Form(HTMLParser):
    """The values that the page's POST forms start with."""

    def __init__(self, client, url, response=None):
        super().__init__()
        self.client, self.url, self.values = client, url, {}
        self._is_inside, self._open = False, None
        self.page = response or client.get(url)
        assert self.page.status_code in (200, 400, 409), url
        self.feed(self.page.text.partition('role="main"')[2])

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name = given.get("name")
        if tag == "form":
            self._is_inside = given.get("method") == "post"
        elif not self._is_inside:
            return
        elif tag == "input" and (
            given.get("type") not in ("checkbox", "radio") or "checked" in given
        ):
            self.values[name] = given.get("value", "on" if "checked" in given else "")
        elif tag in ("textarea", "select"):
            self._open = tag, name
        elif (
            tag == "option"
            and self._open
            and ("selected" in given or self._open[1] not in self.values)
        ):
            self.values[self._open[1]] = given.get("value", "")

    def handle_data(self, text):
        if self._open and self._open[0] == "textarea":
            self.values[self._open[1]] = text.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        if tag in ("textarea", "select"):
            self._open = None

    def send(self, values=None, **more):
        """A value of None clears a checkbox."""
        sent = self.values | (values or {}) | more
        return self.client.post(self.url, {k: v for k, v in sent.items() if v is not None})

    def then(self, values=None, **more):
        """The form that comes back."""
        return Form(self.client, self.url, self.send(values, **more))
