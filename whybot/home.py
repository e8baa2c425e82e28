"""Where Whybot keeps its files, and where it finds those that it ships with."""

import os
import secrets
from pathlib import Path

from filelock import FileLock

_PACKAGE = Path(__file__).parent


def home() -> Path:
    path = Path(os.environ.get("WHYBOT_HOME") or Path.home() / ".whybot").expanduser().resolve()
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path


def shipped(folder: str) -> Path:
    """Inside the package in a wheel, and beside it in a checkout."""
    return _PACKAGE / folder if (_PACKAGE / folder).is_dir() else _PACKAGE.parent / folder


def secret_key() -> str:
    if key := os.environ.get("WHYBOT_SECRET_KEY"):
        return key
    path = home() / "secret_key"
    with FileLock(home() / "secret_key.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()
