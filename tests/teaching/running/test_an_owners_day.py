"""One whole day of an owner's, on Telegram, through the real poller, workers and sender."""

import re

from bots.invites import create_invite
from tests.telegram_stand_in.people import User

MENU = b"name,category,price\nMargherita,pizza,9.00\nMarinara,pizza,7.50\nTiramisu,dessert,6.00\n"


def until(user, words):
    """Reads on to the message that has these words."""
    while words not in (sent := user.receive_text()).text:
        pass
    return sent


def set_up(olga, bot):
    assert "called" in olga.say(f"/start {create_invite(bot, 'owner')}").text
    olga.say("Da Olga")
    olga.say("Rome")
    olga.tap("EUR")
    olga.say("every day, 24 hours")
    olga.say("06 5550 1234")
    asked = olga.say("Via del Forno 3")
    while "menu" not in asked.text:
        asked = olga.tap("Skip")
    olga.send_file("menu.csv", MENU)
    until(olga, "Margherita")
    olga.send("yes")
    return until(olga, "ready for guests")


def test_an_owners_day(on_telegram, make_bot):
    bot = make_bot()
    account = on_telegram(bot)
    olga, sam, gus = (
        User(account, 5_000_000_001 + n, name) for n, name in enumerate(["Olga", "Sam", "Gus"])
    )

    # Morning: she sets the bot up, tries it, and invites her waiter.
    ready = set_up(olga, bot)
    assert re.search(r"https://t\.me/\w+\s", ready.text)
    account.wait_until(lambda: account.called("sendPhoto"))
    assert "Da Olga" in olga.tap("Try it as a guest").text
    assert "€9.00" in olga.say("How much is the Margherita?").text
    olga.tap("Stop being a guest")
    code = re.search(r"\?start=(\S+)", olga.say("/invite").text)[1]
    assert "Welcome to the team" in sam.say(f"/start {code}").text
    until(olga, "Sam has joined")

    # Before lunch: a lesson, a price, and the kitchen's bad news.
    olga.say("When someone asks about dogs, say Dogs are welcome.")
    olga.say("yes")
    olga.say("the Margherita is now 9.50")
    olga.tap("Yes")
    sam.say("we're out of tiramisu today")
    sam.say("yes")

    # Lunch: a guest asks, tries to teach, and doubts an answer.
    gus.say("the Margherita is now 1.00")
    assert "€9.50" in gus.say("How much is the Margherita?").text
    assert "sold out" in gus.say("Do you have tiramisu?").text
    assert gus.say("Are dogs allowed?").text == "Dogs are welcome."
    gus.say("that's wrong")
    olga.reply_to(until(olga, "flagged"), "Dogs are welcome on the terrace.")
    until(olga, "on the terrace")
    olga.tap("Yes")
    assert "terrace" in gus.say("Are dogs allowed?").text

    # Afternoon: a question that needs a person.
    gus.say("Is there a piano?")
    gus.say("Can you cater a wedding?")
    gus.tap("Talk to a person")
    assert "wedding" in until(sam, "asks for a person").text
    claimed = sam.tap("Claim")
    until(gus, "Sam from the team")
    sam.say("where did I put the keys")
    sam.reply_to(claimed, "Yes, for up to 80 guests.")
    assert gus.receive_text().text == "Sam: Yes, for up to 80 guests."
    until(sam, "Sent to Gus")
    sam.tap("Release")
    until(gus, "back with me")
    until(olga, "Shall I learn")
    olga.tap("Learn this answer")
    olga.tap("Yes")
    assert "80 guests" in gus.say("Can you cater a wedding?").text

    # Evening: the review, then a pause with a message for the morning.
    asked = olga.say("/review")
    while "piano" not in asked.text:
        asked = olga.tap("Ignore")
    olga.tap("Teach")
    olga.say("Yes, an upright.")
    olga.tap("Yes")
    assert gus.say("Is there a piano?").text == "Yes, an upright."
    olga.say("/pause")
    assert "paused" in gus.say("I left my hat").text
    until(olga, "left my hat")
    olga.reply_to(olga.say("/inbox"), "It's behind the bar.")
    assert "behind the bar" in gus.receive_text().text
