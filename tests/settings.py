"""Whybot's settings, with a home of their own. DATABASE_URL runs the suite on PostgreSQL."""

import atexit
import os
import shutil
import tempfile

os.environ["WHYBOT_HOME"] = tempfile.mkdtemp(prefix="whybot-tests-")
atexit.register(shutil.rmtree, os.environ["WHYBOT_HOME"], ignore_errors=True)
for name in ("REDIS_URL", "TELEGRAM_BOT_TOKEN", "WHYBOT_URL"):
    os.environ.pop(name, None)
# Nothing listens here, so a test that forgets its stand-in cannot reach Telegram.
os.environ["TELEGRAM_API_URL"] = "http://127.0.0.1:9"

from whybot.settings import *  # noqa: E402, F403
from whybot.settings import DATABASES, WHYBOT_HOME  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, because threads share the database in some tests.
    DATABASES["default"]["TEST"] = {"NAME": str(WHYBOT_HOME / "test.sqlite3")}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
