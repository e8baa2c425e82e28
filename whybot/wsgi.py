"""For running the web part under another WSGI server, beside `whybot poll`."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "whybot.settings")
application = get_wsgi_application()

from bots.background import celery_waker  # noqa: E402
from bots.wakeups import wake_with  # noqa: E402

wake_with(celery_waker())
