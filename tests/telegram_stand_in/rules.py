"""What the Bot API refuses."""

import re


class ApiError(Exception):
    def __init__(self, status, description, **parameters):
        self.status, self.description, self.parameters = status, description, parameters


def require(condition, description):
    if not condition:
        raise ApiError(400, f"Bad Request: {description}")


_SENDING = {"chat_id", "message_thread_id", "reply_parameters", "reply_markup"}
# Required, then optional arguments. Any other is refused, which catches misspellings.
ARGUMENTS = {
    "getMe": (set(), set()),
    "getUpdates": (set(), {"offset", "limit", "timeout", "allowed_updates"}),
    "getWebhookInfo": (set(), set()),
    "setWebhook": ({"url"}, {"secret_token", "allowed_updates", "max_connections"}),
    "deleteWebhook": (set(), set()),
    "setMyCommands": ({"commands"}, {"scope"}),
    "getFile": ({"file_id"}, set()),
    "answerCallbackQuery": ({"callback_query_id"}, {"text"}),
    "sendChatAction": ({"chat_id", "action"}, {"message_thread_id"}),
    "sendMessage": ({"chat_id", "text"}, _SENDING),
    "sendPhoto": ({"chat_id", "photo"}, _SENDING | {"caption"}),
    "sendDocument": ({"chat_id", "document"}, _SENDING | {"caption"}),
    "sendVoice": ({"chat_id", "voice"}, _SENDING | {"caption"}),
    "sendLocation": ({"chat_id", "latitude", "longitude"}, _SENDING),
}


def check_call(method, arguments):
    if method not in ARGUMENTS:
        raise ApiError(404, "Not Found")
    required, optional = ARGUMENTS[method]
    require(required <= set(arguments), f"{required - set(arguments)} is empty")
    require(
        set(arguments) <= required | optional, f"unknown {set(arguments) - required - optional}"
    )
    if method == "sendMessage":
        require(arguments["text"].strip(), "message text is empty")
        require(len(arguments["text"].encode("utf-16-le")) <= 2 * 4096, "message is too long")
    if method == "answerCallbackQuery":
        require(len(arguments.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
    if method == "sendVoice" and isinstance(arguments["voice"], bytes):
        require(not arguments["voice"].startswith(b"RIFF"), "wrong type of voice file")
    if method == "setWebhook":
        require(re.fullmatch(r"[\w-]{1,256}", arguments.get("secret_token", "x")), "bad secret")
    require(arguments.get("message_thread_id") != 1, "message thread not found")
    _check_commands(arguments.get("commands", []))
    _check_keyboard(arguments.get("reply_markup", {}).get("inline_keyboard", []))


def _check_commands(commands):
    require(len(commands) <= 100, "too many commands")
    for command in commands:
        require(re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
        require(1 <= len(command["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")


def _check_keyboard(rows):
    require(sum(map(len, rows)) <= 100 and all(len(r) <= 8 for r in rows), "too many buttons")
    for button in (button for row in rows for button in row):
        require(button["text"], "button text is empty")
        if "url" in button:
            require(re.match(r"(https?|tg)://\S+$", button["url"]), "BUTTON_URL_INVALID")
        else:
            require(1 <= len(button["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")
