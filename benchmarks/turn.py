"""The time of a whole turn on the example restaurant, and the memory of the process."""

import resource
from itertools import cycle, islice

from benchmarks.harness import milliseconds, spread, start_django

MESSAGES = (
    "hello",
    "do you have any vegetarian dishes?",
    "why?",
    "which pizza is cheapest?",
    "is it ok if my dog comes along",
    "what time do you close on Sunday?",
    "how much is the tiramisu",
    "anything without gluten under 10?",
    "what would you suggest?",
    "is there somewhere to park nearby",
    "table for 4 on Friday at half seven",
    "cancel",
)
TURNS = 600


def main() -> None:
    start_django()
    from bots.asking import ask
    from bots.inbox import conversation_with
    from dialogue.messages import Message
    from knowledge.files.loading import load_example
    from knowledge.models import Bot

    bot = Bot.objects.create(key="restaurant")
    load_example(bot, "restaurant", "benchmark")

    def turn(numbered: tuple[int, str]) -> None:
        number, text = numbered
        guest = f"guest {number // len(MESSAGES)}"
        ask(conversation_with(bot, "api", guest), Message(text=text))

    messages = list(enumerate(islice(cycle(MESSAGES), TURNS + len(MESSAGES))))
    times = milliseconds(turn, messages)[len(MESSAGES) :]
    print(f"A turn, from message to stored reply: {spread(times)}")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MiB")


if __name__ == "__main__":
    main()
