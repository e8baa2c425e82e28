"""Guests on phones, at catalogues that were only loaded."""

import pytest

from tests.chat import Chat

CURRY_HOUSE = """
tags:
  - {key: price, type: money, unit: GBP}
  - {key: heat}
  - {key: size}
  - {key: vegetarian, type: boolean}
  - {key: allergens, type: allergens}
  - {key: ingredients, type: list}
  - {key: description}
items:
  - {name: Vegetable Samosa, categories: starter, values: {price: 4, heat: mild, vegetarian: true}}
  - {name: Lamb Samosa, categories: starter, values: {price: 5, heat: medium, vegetarian: false}}
  - {name: Chicken Korma, categories: main, values: {price: 11, heat: mild, allergens: [nuts]}}
  - {name: Lamb Vindaloo, categories: main, values: {price: 13, heat: very hot, allergens: []}}
  - {name: Goan Fish Curry, categories: main,
     values: {price: 14, heat: hot, allergens: [fish], description: With fresh coconut}}
  - {name: Kulfi, categories: dessert, values: {price: 4, allergens: [milk, nuts]}}
  - {name: Small Lassi, aliases: lassi, categories: drink, values: {price: 2, size: small}}
  - {name: Large Lassi, aliases: lassi, categories: drink, values: {price: 3, size: large}}
  - {name: Thali, categories: special, available: [{days: [sun]}], values: {price: 18}}
"""
WINES = """
tags:
  - {key: price, type: money, unit: EUR}
  - {key: price_glass, type: money, unit: EUR}
  - {key: price_bottle, type: money, unit: EUR}
  - {key: country}
  - {key: grape}
  - {key: vintage, type: number}
  - {key: rating, type: number}
  - {key: in_stock, type: boolean}
items:
  - {name: Barolo, values: {price: 75, price_bottle: 75, country: Italy, grape: Nebbiolo,
                            vintage: 2016, rating: 9.5, in_stock: false}}
  - {name: Mendoza Malbec, values: {price: 7, price_glass: 7, price_bottle: 34, country: Argentina,
                                    grape: Malbec, vintage: 2021, rating: 8, in_stock: true}}
  - {name: Cloudy Point, values: {price: 8, price_glass: 8, price_bottle: 29, country: Chile,
                                  grape: Sauvignon Blanc, vintage: 2022, rating: 7, in_stock: true}}
"""


@pytest.fixture
def curry_house(make_bot):
    return make_bot(CURRY_HOUSE)


def assert_finds(bot, searches):
    for number, (message, names) in enumerate(searches.items()):
        assert Chat(bot, f"guest{number}").say(message).items == names, message


def test_words_have_an_order_and_tell_which_item_is_meant(curry_house):
    assert_finds(
        curry_house,
        {
            "whats ur hottest curry": ("Lamb Vindaloo",),
            "mains, not too spicy": ("Chicken Korma",),
            "anything hotter than the goan fish curry": ("Lamb Vindaloo",),
            "hw much is the veg samosa": ("Vegetable Samosa",),
            "lamb or chicken mains": ("Chicken Korma", "Lamb Vindaloo"),
            "any mild curries": ("Chicken Korma",),
            "what can i get for a fiver in starters": ("Vegetable Samosa", "Lamb Samosa"),
            "starters under £5 or mains under £12": ("Vegetable Samosa", "Chicken Korma"),
            "we are over from Leeds this week, my eldest is veggie, any starters?": (
                "Vegetable Samosa",
            ),
        },
    )


def test_a_choice_is_made_by_describing_it(curry_house):
    chat = Chat(curry_house)
    assert chat.say("samosa price").outcome == "asked"
    assert chat.say("the veggie one").text == "Vegetable Samosa is £4.00."


def test_another_section_is_not_the_nearest(curry_house):
    reply = Chat(curry_house).say("nut free desserts")
    assert "no desserts without nuts" in reply.text
    assert reply.items == ()


def test_a_word_that_a_description_lacks_is_not_denied(curry_house):
    assert Chat(curry_house).say("is the korma fresh?").outcome == "unknown"


def test_a_time_alone_asks_again_and_is_no_order(curry_house):
    chat = Chat(curry_house)
    assert "only available on Sunday" in chat.say("any specials?").text
    assert "only available on Sunday" in chat.say("can I get the thali on Saturday?").text
    assert chat.say("sunday?").items == ("Thali",)


def test_sizes_years_and_parts_of_values(make_bot):
    wines = make_bot(WINES)
    assert_finds(
        wines,
        {
            "cheapest bottle": ("Cloudy Point",),
            "under 30 a bottle": ("Cloudy Point",),
            "italian wines": ("Barolo",),
            "do you have a sauvignon": ("Cloudy Point",),
            "2021 or older": ("Barolo", "Mendoza Malbec"),
            "rated above 8.5": ("Barolo",),
            "top 2 by rating": ("Barolo", "Mendoza Malbec"),
        },
    )
    chat = Chat(wines)
    assert "€14.00" in chat.say("how much are two glasses of the malbec?").text
    assert chat.say("whats the oldest").text == "The oldest wine is Barolo (vintage: 2016)."
    assert not chat.say("do you have the barolo?").text.startswith("Yes")


def test_a_bookshop_is_not_taken_for_a_booking(make_bot):
    shop = make_bot("""
tags: [{key: author}, {key: pages, type: number}, {key: year, type: number}]
items:
  - {name: Salt & Smoke, values: {author: Mira Okafor, pages: 512, year: 2019}}
  - {name: Winter Ledger, values: {author: Tom Hale, pages: 320, year: 2021}}
""")
    assert_finds(
        shop,
        {
            "books by okafor": ("Salt & Smoke",),
            "published after 2020": ("Winter Ledger",),
            "how long is salt n smoke": ("Salt & Smoke",),
        },
    )
    assert "Tom Hale" in Chat(shop).say("who wrote winter ledger").text
    assert "nothing recorded about allergens" in Chat(shop).say("I have a nut allergy").text


def test_one_of_a_kind_gets_the_taught_answer_and_several_get_a_list(make_bot):
    town = make_bot("""
settings: {strictness: relaxed}
tags: [{key: trade}, {key: minutes, type: number}]
items:
  - {name: Molar House, categories: place, values: {trade: dentist, minutes: 9}}
  - {name: Bright Smile, categories: place, values: {trade: dentist, minutes: 4}}
  - {name: Crumbs, categories: place, values: {trade: bakery, minutes: 2}}
skills:
  - key: nearest
    inputs: ["Where is the nearest <trade>?"]
    steps:
      - {do: find_all, category: place}
      - {do: filter, tag: trade, value: <trade>}
      - {do: sort_ascending, tag: minutes}
      - {do: get_element, into: found}
    outputs: <found> is <found.minutes> minutes away.
""")
    assert Chat(town).say("find me a dentist").text == "Bright Smile is 4 minutes away."
    assert len(Chat(town, "other").say("find me dentists").items) == 2
