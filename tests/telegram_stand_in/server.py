"""The HTTP side of the stand-in."""

import json
import re
import threading
from contextlib import suppress
from email import policy
from email.parser import BytesParser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote

from tests.telegram_stand_in.account import Account, HangUp
from tests.telegram_stand_in.rules import ApiError

_TEXT_FIELDS = {"text", "caption", "url", "secret_token", "file_id", "callback_query_id", "action"}
_FILE_FIELDS = {"photo", "document", "voice"}


def _arguments(content_type, body):
    if content_type.startswith("multipart/"):
        head = f"Content-Type: {content_type}\r\n\r\n".encode()
        fields = {}
        for part in BytesParser(policy=policy.HTTP).parsebytes(head + body).iter_parts():
            data = part.get_payload(decode=True)
            name = part.get_param("name", header="content-disposition")
            fields[name] = data if part.get_filename() else data.decode()
    else:
        fields = dict(parse_qsl(body.decode(), keep_blank_values=True))
    plain = _TEXT_FIELDS | _FILE_FIELDS
    return {name: value if name in plain else json.loads(value) for name, value in fields.items()}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *args):
        pass

    def _respond(self, status, body):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        token, file_id = re.fullmatch(r"/file/bot(.*)/files/(.*)", unquote(self.path)).groups()
        self._respond(200, self.server.accounts[token].files[file_id])

    def do_POST(self):
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        token, method = re.fullmatch(r"/bot(.*)/(\w+)", unquote(self.path)).groups()
        try:
            if len(body) < length:
                raise HangUp
            if token not in self.server.accounts:
                raise ApiError(401, "Unauthorized")
            arguments = _arguments(self.headers.get("Content-Type", ""), body)
            result = self.server.accounts[token].call(method, arguments)
            self._respond(200, json.dumps({"ok": True, "result": result}).encode())
        except ApiError as error:
            failure = {"ok": False, "error_code": error.status, "description": error.description}
            failure |= {"parameters": error.parameters} if error.parameters else {}
            self._respond(error.status, json.dumps(failure).encode())
        except HangUp:
            self.close_connection = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()


class StandIn(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.accounts = {}
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def new_account(self, **options):
        number = len(self.accounts) + 1
        account = Account(7_000_000_000 + number, f"Example{number}Bot", **options)
        self.accounts[account.token] = account
        return account

    def stop(self):
        self.shutdown()
        self.server_close()
