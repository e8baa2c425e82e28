from dialogue.recommend.explainee import (
    Explainee,
    ExplanationEvaluator,
    QueryProvider,
    RecommendationEvaluator,
)


class Script(QueryProvider, RecommendationEvaluator, ExplanationEvaluator):
    def __init__(self, words, moves):
        super().__init__(words)
        self.moves = iter(moves)

    def evaluate(self, message):
        return next(self.moves)

    after_nothing = evaluate


def scripted(words, *moves):
    script = Script(words, moves)
    return Explainee(script, script, script)
