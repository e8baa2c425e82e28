"""A conversation through the real turn function, as a person would have it."""

from datetime import UTC, datetime, timedelta

from bots.asking import ask, catch_up, pushed_after
from bots.inbox import conversation_with
from bots.models import Membership
from dialogue.messages import Message

# A Wednesday, early in the afternoon.
START = datetime(2027, 1, 6, 13, 0, tzinfo=UTC)


class Chat:
    def __init__(self, bot, name="guest", role=None, at=START):
        self.bot = bot
        self.now = at
        self.conversation = conversation_with(bot, "terminal", name, name=name)
        self.turns = []
        self._shown = 0
        if role:
            Membership.objects.update_or_create(
                person=self.conversation.person, bot=bot, defaults={"role": role}
            )

    def send(self, message):
        turn = ask(self.conversation, message, self.now)
        assert "error" not in turn.trace, "the turn failed: see the captured log"
        self.turns.append(turn)
        return turn.reply

    def say(self, text, **fields):
        return self.send(Message(text=text, **fields))

    def tap(self, label):
        """Taps the latest button whose label has these words."""
        for turn in reversed(self.turns):
            buttons = turn.reply.buttons
            exact = [button for button in buttons if button.label == label]
            for button in exact or [button for button in buttons if label in button.label]:
                return self.send(Message(button=button.id))
        raise AssertionError(f"no button {label!r} after {self.turns[-1].reply_text!r}")

    def wait(self, **duration):
        self.now += timedelta(**duration)
        return self.pushed()

    def pushed(self):
        """Runs jobs and due events, and gives what the bot has said by itself since last time."""
        catch_up(self.conversation, self.now)
        failed = [turn for turn in self.conversation.turns.all() if "error" in turn.trace]
        assert not failed, "a turn failed: see the captured log"
        turns = list(pushed_after(self.conversation, self._shown))
        self._shown = turns[-1].number if turns else self._shown
        self.turns += turns
        return [turn.reply for turn in turns]


def labels(reply):
    return [button.label for button in reply.buttons]
