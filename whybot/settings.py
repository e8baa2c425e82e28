"""Django's settings, all from the environment. docs/operating.md lists the variables."""

import os
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import dj_database_url

from whybot.home import home, secret_key, shipped


def _number(name: str, default: int) -> int:
    given = os.environ.get(name, "").strip() or str(default)
    if not given.isdecimal():
        raise SystemExit(f"{name} must be a whole number, not {given!r}.")
    return int(given)


WHYBOT_HOME = home()
WHYBOT_EXAMPLES = shipped("examples")
WHYBOT_URL = os.environ.get("WHYBOT_URL", "").rstrip("/")
WHYBOT_TRUSTED_PROXY = os.environ.get("WHYBOT_TRUSTED_PROXY", "")
WHYBOT_METRICS_TOKEN = os.environ.get("WHYBOT_METRICS_TOKEN", "")
WHYBOT_ALERT_URL = os.environ.get("WHYBOT_ALERT_URL", "")
WHYBOT_ALIVE_FILE = os.environ.get("WHYBOT_ALIVE_FILE", "")
WHYBOT_WHISPER = os.environ.get("WHYBOT_WHISPER", "openai/whisper-base")
WHYBOT_PLUGINS = os.environ.get("WHYBOT_PLUGINS", "").replace(",", " ").split()
WHYBOT_CACHED_BOTS = _number("WHYBOT_CACHED_BOTS", 200)
WHYBOT_WEB_MESSAGES_A_MINUTE = _number("WHYBOT_WEB_MESSAGES_A_MINUTE", 60)
WHYBOT_API_MESSAGES_A_MINUTE = _number("WHYBOT_API_MESSAGES_A_MINUTE", 30_000)
REDIS_URL = os.environ.get("REDIS_URL", "")
TELEGRAM_API_URL = (os.environ.get("TELEGRAM_API_URL") or "https://api.telegram.org").rstrip("/")
# Long, because a send that times out may have been delivered.
TELEGRAM_READ_TIMEOUT = _number("TELEGRAM_READ_TIMEOUT", 30)

SECRET_KEY = secret_key()
ROOT_URLCONF = "whybot.urls"
USE_TZ = True
TIME_ZONE = "UTC"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# No link is ever built from the Host header, so without a public address any host will do.
ALLOWED_HOSTS = [urlsplit(WHYBOT_URL).hostname, "localhost", "127.0.0.1"] if WHYBOT_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [WHYBOT_URL] if WHYBOT_URL else []
if WHYBOT_URL.startswith("https://"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$", "^readyz$", "^metrics$", "^telegram/"]

INSTALLED_APPS = [
    "whybot",
    "console",
    "bots",
    "knowledge",
    "unfold",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "whybot.middleware.content_security_policy",
    "whybot.middleware.DatabaseFailure",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [shipped("templates")],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
STATIC_URL = "/static/"
# Files are served from where they were installed, so there is no collectstatic step.
WHITENOISE_USE_FINDERS = True

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_LOCKOUT_TEMPLATE = "lockout.html"
AXES_RESET_ON_SUCCESS = True
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"

UNFOLD = {
    "SITE_TITLE": "Whybot",
    "STYLES": [f"{STATIC_URL}console/console.css"],
    "SITE_FAVICONS": [{"rel": "icon", "href": f"{STATIC_URL}chat/icon.svg"}],
    "COLORS": {"primary": {"500": "#818cf8", "600": "#4f46e5", "700": "#4338ca"}},
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["bots.api_access.TokenAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["bots.api_access.HasThisBotsToken"],
    "DEFAULT_PARSER_CLASSES": ["bots.json_input.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "console.api.description.AutoSchema",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Whybot API",
    "DESCRIPTION": "Make a token in the console, or with `whybot token BOT`.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1/bots",
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": ["console.api.description.add_shared_schemas"],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "defaultModelsExpandDepth": 0},
}
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"class": "whybot.logs.JsonFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        # Below WARNING these two log addresses that hold the token.
        "httpx": {"level": "WARNING"},
        "telegram": {"level": "WARNING"},
        "django": {"handlers": [], "level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
        "huggingface_hub": {"level": "ERROR"},
    },
}


def _database() -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL") or "sqlite://"
    try:
        database: dict[str, Any] = dict(dj_database_url.parse(url, conn_max_age=600))
    except ValueError:
        raise SystemExit(
            "DATABASE_URL must look like postgres://user:password@host/name."
        ) from None
    if "sqlite" in str(database["ENGINE"]):
        if url == "sqlite://":
            database["NAME"] = WHYBOT_HOME / "whybot.sqlite3"
        # Without IMMEDIATE, a transaction that reads and then writes fails at once when it is busy.
        database["OPTIONS"] = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": (
                "PRAGMA journal_mode=WAL;PRAGMA synchronous=FULL;PRAGMA secure_delete=ON"
            ),
        }
    else:
        database["CONN_HEALTH_CHECKS"] = True
        defaults = {"connect_timeout": 5, "prepare_threshold": 3}
        database["OPTIONS"] = defaults | database.get("OPTIONS", {})
    return database


DATABASES = {"default": _database()}
