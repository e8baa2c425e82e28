"""An agent that questions a suggestion, then makes an illegal move. It prints what was said."""

import json
import sys

from spade.agent import Agent
from spade.container import Container

from bots.xmpp.agents import Questioning, Refused, converse
from dialogue.recommend import protocol
from tests.scripted_explainee import scripted


async def main(port, explainer):
    agent = Agent("guest@localhost", "a password", int(port))
    await agent.start(auto_register=True)
    explainee = scripted(
        "a pizza",
        protocol.Why(),
        protocol.UnclearExplanation(),
        protocol.Collision(feature="cheese & <salami>"),
        protocol.WhyNot(alternative="Funghi"),
        protocol.Accept(),
    )
    said = [message.as_json() for message in await converse(agent, explainee, explainer)]

    class OutOfTurn(Questioning):
        async def run(self):
            try:
                await self.exchange(protocol.Why())
            except Refused as refusal:
                self.messages.set_result(str(refusal))

    agent.add_behaviour(out_of_turn := OutOfTurn(explainee, explainer))
    print(json.dumps({"said": said, "refusal": await out_of_turn.messages}))
    await agent.stop()


if __name__ == "__main__":
    Container().loop.run_until_complete(main(*sys.argv[1:]))
