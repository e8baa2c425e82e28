"""The explainee's role, for a program. For a person, the chat engine is the interface."""

from collections.abc import Callable
from dataclasses import dataclass, field

from dialogue.recommend import protocol
from dialogue.recommend.protocol import Message, Role

Send = Callable[[Message], Message | None]
"""Carries a message to an explainer, in this process or over a network, and gives its reply."""


class QueryProvider:
    def __init__(self, words: str = "") -> None:
        self.words = words

    def query(self) -> protocol.Query:
        return protocol.Query(query=self.words)

    def after_nothing(self, message: protocol.NothingLeft) -> protocol.Query | protocol.Cancel:
        return protocol.Cancel()


class RecommendationEvaluator:
    def evaluate(self, message: protocol.Recommendation) -> Message:
        """Accept, Why, WhyNot, Collision, Disapprove or Cancel."""
        return protocol.Accept()


class ExplanationEvaluator:
    def evaluate(self, message: Message) -> Message:
        """The answer to MoreDetails, NoMoreDetails, Comparison or InvalidAlternative."""
        return protocol.Accept()


@dataclass
class Explainee:
    query_provider: QueryProvider = field(default_factory=QueryProvider)
    recommendation_evaluator: RecommendationEvaluator = field(
        default_factory=RecommendationEvaluator
    )
    explanation_evaluator: ExplanationEvaluator = field(default_factory=ExplanationEvaluator)
    most_turns: int = 200

    def answer(self, received: Message) -> Message:
        """Its next move, with the parts that only repeat `received` filled in."""
        if isinstance(received, protocol.Recommendation):
            move = self.recommendation_evaluator.evaluate(received)
        elif isinstance(received, protocol.NothingLeft):
            move = self.query_provider.after_nothing(received)
        else:
            move = self.explanation_evaluator.evaluate(received)
        protocol.check(type(received), move, Role.EXPLAINEE)
        left_out = set(type(move).model_fields) - move.model_fields_set - {"relax"}
        return move.model_copy(update={name: value for name, value in received if name in left_out})

    def converse(self, send: Send) -> list[Message]:
        """One whole dialogue. Raises `IllegalMove` if either side makes one."""
        messages: list[Message] = [self.query_provider.query()]
        while reply := send(messages[-1]):
            messages.append(reply)
            if isinstance(reply, protocol.Timeout):
                break
            protocol.check(type(messages[-2]), reply, Role.EXPLAINER)
            is_tired = len(messages) >= 2 * self.most_turns
            messages.append(protocol.Cancel() if is_tired else self.answer(reply))
        return messages
