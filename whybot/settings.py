"""Django's settings, all from the environment. docs/operating.md lists the variables."""

import os
from typing import Any

import dj_database_url

from whybot.home import home, secret_key, shipped

WHYBOT_HOME = home()
WHYBOT_EXAMPLES = shipped("examples")
WHYBOT_CACHED_BOTS = int(os.environ.get("WHYBOT_CACHED_BOTS") or 200)
REDIS_URL = os.environ.get("REDIS_URL", "")

SECRET_KEY = secret_key()
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ROOT_URLCONF = "whybot.urls"
USE_TZ = True
TIME_ZONE = "UTC"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "whybot",
    "console",
    "bots",
    "knowledge",
    "django.contrib.auth",
    "django.contrib.contenttypes",
]


def _database() -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL") or "sqlite://"
    database = dict(dj_database_url.parse(url, conn_max_age=600, conn_health_checks=True))
    if "sqlite" in str(database["ENGINE"]):
        if url == "sqlite://":
            database["NAME"] = WHYBOT_HOME / "whybot.sqlite3"
        # Without IMMEDIATE, a transaction that reads and then writes fails at once when it is busy.
        database["OPTIONS"] = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=FULL",
        }
    return database


DATABASES = {"default": _database()}
