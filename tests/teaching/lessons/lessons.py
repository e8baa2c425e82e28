"""What the tests of lessons share."""

from knowledge.snapshots import latest_snapshot
from tests.chat import Chat

ATLAS = """
    tags:
      - {key: population, type: number}
      - {key: country, type: pointer}
      - {key: capital, type: pointer}
    items:
      - {name: France, categories: country, values: {capital: paris}}
      - {name: Italy, categories: country, values: {capital: rome}}
      - {name: Lyon, categories: city, values: {country: france, population: 520000}}
      - {name: Paris, categories: city, values: {country: france, population: 2100000}}
      - {name: Nice, categories: city, values: {country: france, population: 350000}}
      - {name: Milan, categories: city, values: {country: italy, population: 1370000}}
      - {name: Rome, categories: city, values: {country: italy, population: 2750000}}
"""
MENU = """
    settings: {currency: EUR}
    tags:
      - {key: price, type: money}
      - {key: calories, type: number, unit: kcal}
      - {key: vegan, type: boolean}
      - {key: allergens, type: allergens}
    items:
      - {name: Margherita, categories: pizza,
         values: {price: 9, calories: 820, vegan: false, allergens: [gluten, milk]}}
      - {name: Marinara, categories: pizza,
         values: {price: 7.5, calories: 640, vegan: true, allergens: [gluten]}}
      - {name: Diavola, categories: pizza,
         values: {price: 12, calories: 980, vegan: false, allergens: [gluten, milk]}}
      - {name: Ortolana, categories: pizza,
         values: {price: 10.5, calories: 700, vegan: true, allergens: [gluten]}}
      - {name: Tiramisu, categories: dessert,
         values: {price: 6.5, calories: 490, vegan: false, allergens: [eggs, milk]}}
      - {name: Sorbet, categories: dessert,
         values: {price: 4, calories: 140, vegan: true, allergens: []}}
    skills:
      - key: dogs
        inputs: ["Can I bring my dog?", "Are pets allowed?"]
        outputs: Dogs are welcome on the terrace.
"""


def people(bot):
    return Chat(bot, "owner", role="owner"), Chat(bot)


def says(chat, *lines):
    """The reply to the last."""
    return [chat.say(line) for line in lines][-1]


def teach(owner, *lines):
    """A whole lesson, with its yes."""
    preview = says(owner, "Let me teach you something", *lines)
    assert preview.source == "lesson_preview", preview.text
    return owner.say("yes")


def version(bot):
    return latest_snapshot(bot).version
