"""Interaction strategies: how the protocol's messages read in a chat."""

from dialogue.allergens import food_tags, safety
from dialogue.contents import is_food
from dialogue.queries.vocabulary import vocabulary
from dialogue.recommend import protocol
from dialogue.recommend.parts import InteractionStrategy
from dialogue.recommend.scoring import promoted, shown
from dialogue.recommend.wishes import Situation
from dialogue.wording import paragraphs, price_remarks, price_tag

MOST_DETAILS = 4
MOST_DESCRIPTION = 240


class Terse(InteractionStrategy):
    name = "terse"

    def present(self, situation: Situation, message: protocol.Message) -> str:
        row_of = situation.snapshot.items.row_of
        row = row_of.get(getattr(message, "recommendation", ""))
        other = row_of.get(getattr(message, "alternative", ""))
        match message:
            case protocol.Recommendation() if row is not None:
                return self.offer(situation, row)
            case protocol.Comparison() | protocol.InvalidAlternative() if row is not None:
                if other == row and isinstance(message, protocol.InvalidAlternative):
                    return message.explanation
                phrase = (
                    "stay_or_switch" if other != row and _is_open_to(situation, other) else "stay"
                )
                names = {"name": situation.name(row), "other": situation.name(other or 0)}
                return paragraphs(message.explanation, situation.say(phrase, **names))
            case protocol.Accept() if row is not None:
                return _settled(situation, "accepted", row)
            case protocol.PreferAlternative() if other is not None:
                return _settled(situation, "preferred", other)
            case protocol.OverrideRecommendation() if other is not None:
                return _settled(situation, "overridden", other)
            case protocol.Timeout():
                return situation.say("timed_out")
        return getattr(message, "explanation", "") or situation.say("cancelled")

    def offer(self, situation: Situation, row: int) -> str:
        snapshot, price = situation.snapshot, price_tag(situation.snapshot)
        text = situation.say("offer", name=situation.name(row))
        if price and snapshot.items.column(price.key).known[row]:
            cost = shown(situation, price.key, row)["value"] + price_remarks(snapshot, row, price)
            text = situation.say("offer_priced", name=situation.name(row), price=cost)
        return f"{text} {situation.say('promotion_note')}" if promoted(snapshot)[row] else text


def _is_open_to(situation: Situation, row: int | None) -> bool:
    """The guest may insist on what is unsafe for them, but is not invited to."""
    if row is None or not situation.allergies:
        return row is not None
    return bool(safety(situation.snapshot, situation.allergies).safe[row])


def _settled(situation: Situation, phrase: str, row: int) -> str:
    snapshot = situation.snapshot
    text = situation.say(phrase, name=situation.name(row))
    if link := snapshot.settings.ordering_link:
        return f"{text} {situation.say('order_at', link=link)}"
    return f"{text} {situation.say('not_ordered' if is_food(snapshot) else 'not_booked')}"


class Descriptive(Terse):
    """Adds the item's description and a few of its values."""

    name = "descriptive"

    def offer(self, situation: Situation, row: int) -> str:
        snapshot, items = situation.snapshot, situation.snapshot.items
        described = [tag.key for tag in food_tags(snapshot).descriptions]
        description = next(filter(None, (items.column(key).values[row] for key in described)), "")
        if len(description := str(description)) > MOST_DESCRIPTION:
            description = description[:MOST_DESCRIPTION].rpartition(" ")[0] + "…"
        price = price_tag(snapshot)
        measured = [wish.tag for wish in situation.wishes.leanings]
        details = [
            situation.say("detail", **shown(situation, key, row))
            for key in dict.fromkeys((*measured, *vocabulary(snapshot).facets))
            if items.column(key).known[row] and not (price and key.split("_")[0] == price.key)
        ]
        lines = (super().offer(situation, row), description, " · ".join(details[:MOST_DETAILS]))
        return "\n".join(filter(None, lines))
