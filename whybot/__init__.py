"""Settings, URLs, the Celery app and the `whybot` command. Wiring only."""
