"""A whole turn, database included, on a bot with 1,000 operators.

    python -m benchmarks.operators

The worst case gives them all one goal, so that each turn tests every operator's preconditions.
"""

from benchmarks.harness import milliseconds, spread, start_django

OPERATORS = 1000
TURNS = 200
ASK = 'elicit number "Which number?" expects number\nretry-at serve'


def spread_over_goals():
    """250 topics with four ways each."""
    for number in range(OPERATORS - 1):
        topic, way = divmod(number, 4)
        condition = f"level({topic}, {way})" if way < 3 and number < OPERATORS - 2 else ""
        yield f"topic({topic})", condition, f'inform "Topic {topic}."'
    yield "serve", "", f"if input(number(N)), divided(N, 1, T), T < 249: topic(T)\n{ASK}"


def on_one_goal():
    for number in range(OPERATORS - 1):
        yield "serve", f"input(number({number + 1000}))", ASK
    yield "serve", "", ASK


def main():
    start_django()
    from bots.asking import ask
    from bots.inbox import conversation_with
    from dialogue.definitions import Change
    from dialogue.messages import Message
    from dialogue.planner.operators import Operator, Plan
    from knowledge.models import Bot
    from knowledge.publishing import publish

    for library in (spread_over_goals, on_one_goal):
        bot = Bot.objects.create(key=library.__name__)
        operators = [
            Operator(key=f"operator_{place}", goal=goal, preconditions=conditions, recipe=recipe)
            for place, (goal, conditions, recipe) in enumerate(library())
        ]
        plan = Plan(key="serve", goal="serve", patterns="begin")
        publish(bot, map(Change.put, [plan, *operators]), "benchmark")
        conversation = conversation_with(bot, "terminal", "guest")

        def turn(text, conversation=conversation):
            assert ask(conversation, Message(text=text)).source == "number"

        turn("begin")
        print(f"{library.__name__}: {spread(milliseconds(turn, map(str, range(TURNS))))}")


if __name__ == "__main__":
    main()
