"""Shows what the latest steps gave on the real data, and asks for the next."""

from dataclasses import replace
from itertools import dropwhile

from dialogue.cognition.deciding import Recall, Remember
from dialogue.cognition.memory import CannotRun, Items
from dialogue.engine import Step
from dialogue.messages import Offer
from dialogue.questions import Choice
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from teaching.lessons.lesson import Lesson, Prompt, Stage, ask, choice
from teaching.lessons.steps import suggestions
from teaching.lessons.steps.script import Scene
from teaching.lessons.trial import inherited_name, memory_after

MOST_NAMED = 5
MOST_STEPS_SHOWN = 4


def scene_of(turn: Turn, lesson: Lesson) -> Scene:
    """A follow-up starts with the items of the answer before it in hand."""
    scene = Scene(memory_after(turn, lesson.after), lesson.script)
    if not lesson.script and (name := inherited_name(scene.start)):
        return scene.doing(Recall(name=name))
    while True:
        try:
            scene.ran  # noqa: B018
        except CannotRun:
            # The data has changed under the lesson, so it goes on from the last step that runs.
            scene = Scene(scene.start, scene.script[:-1])
        else:
            return scene


def results(turn: Turn, before: Scene, scene: Scene) -> str:
    """A line for each new action: what it did, and what that gave."""
    added = [line.action for line in scene.script[len(before.script) :]]
    done_so_far = iter(scene.ran.done)
    new = list(dropwhile(lambda step: not any(step[0] is one for one in added), done_so_far))
    lines = []
    for action, done in new[-MOST_STEPS_SHOWN:]:
        if isinstance(action, Remember):
            lines.append(turn.say("steps.remembered", name=action.name.replace("_", " ")))
        elif done.result is not None and done.clause:
            found = scene.memory.text_of(done.result, MOST_NAMED)
            if isinstance(done.result, Items) and not len(done.result.rows):
                found = turn.say("steps.none_now")
            lines.append(turn.say("cognition.step", step=done.clause, found=found))
    return "\n".join([*lines, scene.ran.caveats() if new else ""]).strip()


def sentences(steps: list[str]) -> tuple[Choice, ...]:
    return tuple(Choice(step, step) for step in steps)


def _prompt(turn: Turn, scene: Scene) -> str:
    if scene.subject is None:
        return turn.say("steps.ask_first")
    if scene.place.otherwise_of:
        return turn.say("steps.ask_otherwise")
    return turn.say("steps.ask_then" if scene.script[-1].kind != "do" else "steps.ask_next")


def ask_step(
    turn: Turn, lesson: Lesson, scene: Scene, shown: str = "", steps: list[str] | None = None
) -> Step:
    """`shown` is part of the question, so that "back" shows it again. `steps` replace the menus."""
    if steps is not None:
        choices = (*sentences(steps), *[choice(turn, "menus")] * bool(suggestions.menus(scene)))
    elif scene.subject is None:
        choices = sentences(suggestions.menu(scene, "start"))
    else:
        ending = ["present", "wording"]
        choices = tuple(choice(turn, name) for name in (*suggestions.menus(scene), *ending))
    prompt = Prompt(Stage.STEP, paragraphs(shown, _prompt(turn, scene)), choices=choices)
    ways_out = [Offer(turn.say(f"steps.{name}"), says=f"/{name}") for name in ("back", "cancel")]
    return replace(ask(turn, lesson.but(script=scene.script), prompt), offers=tuple(ways_out))
