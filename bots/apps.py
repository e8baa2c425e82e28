from importlib import import_module
from pkgutil import iter_modules

from django.apps import AppConfig
from django.conf import settings


class BotsConfig(AppConfig):
    name = "bots"

    def ready(self) -> None:
        """Engines declare their settings, and effects and jobs register, by being imported."""
        import_module("bots.engines")
        for module in iter_modules(import_module("bots.effects").__path__):
            import_module(f"bots.effects.{module.name}")
        for plugin in settings.WHYBOT_PLUGINS:
            try:
                import_module(plugin)
            except ImportError as error:
                raise SystemExit(f"WHYBOT_PLUGINS: cannot import {plugin}: {error}") from error
