import os
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser

from bots.smalltalk.generators import set_generator
from whybot.management.base import WhybotCommand, find_bot


class Command(WhybotCommand):
    help = "Lists, adds or removes the generative models that a bot uses for small talk."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("bot")
        parser.add_argument("model", nargs="?", help="such as HuggingFaceTB/SmolLM2-135M-Instruct")
        parser.add_argument(
            "--address",
            default="",
            help="an OpenAI-compatible server, with /v1; its key is read from WHYBOT_GENERATOR_KEY",
        )
        parser.add_argument("--seconds", type=float, default=10, help="the deadline")
        parser.add_argument("--remove", action="store_true", help="the model, or all of them")

    def handle(self, *args: Any, **options: Any) -> None:
        bot, model = find_bot(options["bot"]), options["model"]
        if options["remove"]:
            chosen = bot.generators.filter(model=model) if model else bot.generators.all()
            if not chosen.delete()[0] and model:
                raise CommandError(f"{bot} does not use {model!r}.")
        elif model:
            key = os.environ.get("WHYBOT_GENERATOR_KEY", "")
            try:
                set_generator(bot, None, model, options["address"], key, options["seconds"])
            except ValidationError as error:
                raise CommandError(" ".join(error.messages)) from error
        elif options["address"]:
            raise CommandError("Name the model that the server should run.")
        in_use = "\n".join(map(str, bot.generators.order_by("pk")))
        self.stdout.write(in_use or f"{bot} uses no generative model.")
