"""Whole turns on a sensitive graph of 1,000 nodes, and the time that its proof takes."""

import time
from itertools import product
from random import Random

from benchmarks.harness import spread, start_django

CONDITIONS, REPLIES, CONSULTATIONS = 475, 50, 12


def _names() -> list[str]:
    syllables = [consonant + vowel for consonant in "bdfgklmprtvz" for vowel in "aiou"]
    names = ["".join(parts) + "n" for parts in product(syllables, repeat=3)]
    return Random(0).sample(names, CONDITIONS)


def _definitions(names: list[str]) -> list:
    """Levels of care: each condition supports one level and attacks all those below it."""
    from dialogue.arguments.definitions import ArgumentGraph, ReplyArgument, StatusArgument

    levels = [f"level_{level}" for level in range(REPLIES)]
    found = [
        ArgumentGraph(
            key="care",
            inputs=["What care do I need?"],
            sensitive=True,
            source="Generated",
            reviewed="2026-01-01",
        ),
        *(ReplyArgument(key=key, graph="care", text=f"You need {key}.") for key in levels),
    ]
    for place, name in enumerate(names):
        level = 1 + place % (REPLIES - 1)
        has = {"supports": levels[level], "attacks": levels[:level], "sentences": f"I have {name}"}
        lacks = {"supports": levels[0], "denies": name}
        found.append(StatusArgument(key=name, graph="care", text=f"you have {name}", **has))
        found.append(StatusArgument(key=f"no_{name}", graph="care", text=f"no {name}", **lacks))
    return found


def main() -> None:
    start_django()
    from bots.asking import ask
    from bots.dry_runs import warm_up
    from bots.inbox import conversation_with
    from dialogue.definitions import Change
    from dialogue.messages import Message
    from knowledge.models import Bot
    from knowledge.publishing import publish
    from knowledge.snapshots import snapshot_of

    names, random = _names(), Random(1)
    bot, changes = Bot.objects.create(key="care"), list(map(Change.put, _definitions(names)))
    started = time.perf_counter()
    publish(bot, changes, "benchmark", approved=True)
    print(
        f"Proved and published {len(changes) - 1:,} nodes in {time.perf_counter() - started:.1f} s"
    )
    warm_up(snapshot_of(bot))

    times = []
    for number in range(CONSULTATIONS):
        conversation = conversation_with(bot, "terminal", str(number))
        first, second = random.sample(names, 2)
        script = ["What care do I need?", f"I have {first} but no {second}", "why do you ask?"]
        script += [*["no"] * 20, f"what if I had {second}?", "yes", "why?"]
        for text in script:
            started = time.perf_counter()
            reply = ask(conversation, Message(text=text)).reply
            times.append((time.perf_counter() - started) * 1000)
            assert reply.source != "failed", text
    print(f"{len(times)} whole turns: {spread(times)}")


if __name__ == "__main__":
    main()
