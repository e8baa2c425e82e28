import pytest

from tests.chat import Chat

CAFE = """
settings:
  name: Cafe Nove
  time_zone: Europe/London
  currency: GBP
  phone: 020 7946 0999
  hours: Tue-Sun 12:00-22:00
tags:
  - {key: price, type: money}
  - {key: allergens, type: allergens}
  - {key: ingredients, type: list}
  - {key: vegan, type: boolean}
  - {key: calories, type: number, unit: kcal}
items:
  - name: Margherita
    categories: [pizza, dish]
    values: {price: 9, allergens: [gluten, milk], ingredients: [flour, mozzarella], vegan: false}
  - name: Marinara
    categories: [pizza, dish]
    values: {price: 7.5, allergens: [gluten], ingredients: [flour, tomato], vegan: true}
  - {name: Green Salad, categories: [salad, dish], values: {price: 5}}
  - {name: Caesar Salad, categories: [salad, dish], values: {price: 8, ingredients: [mozzarella]}}
  - {name: Tiramisu, categories: [dessert, dish], values: {price: 6, allergens: [eggs, milk]}}
skills:
  - {key: dogs, inputs: ["Can I bring my dog?", "Are pets allowed?"], outputs: Dogs are welcome.}
  - {key: corkage, inputs: ["Do you charge corkage?"], outputs: Corkage is £12 a bottle.}
  - {key: tip, inputs: ["What is your signature?"], outputs: "The Margherita, only £9.00."}
  - {key: lent, inputs: ["Anything for Lent?"], outputs: The Marinara has no milk or nuts.}
"""


@pytest.fixture
def cafe(make_bot):
    return make_bot(CAFE)


@pytest.fixture
def owner(cafe):
    return Chat(cafe, "Olga", role="owner")


@pytest.fixture
def staff(cafe):
    return Chat(cafe, "Sam", role="staff")


@pytest.fixture
def guest(cafe):
    return Chat(cafe, "Gus")
