"""The lessons of the DAISY paper, taught through the chat alone. The data is invented."""

import pytest

from tests.teaching.lessons.lessons import ATLAS, people, says, teach

LARGEST_CITY = (
    "Consider all cities in France",
    "Sort in falling order on population",
    "Take the first",
    "Get its name",
    "Then present the value found",
    "Which is the largest city in France?",
)
TOWN = """
    tags:
      - {key: distance, type: number, unit: miles}
      - {key: kind}
      - {key: time}
      - {key: location}
      - {key: day}
      - {key: weather}
      - {key: low, type: number, unit: F}
      - {key: high, type: number, unit: F}
      - {key: area}
      - {key: address}
      - {key: pricerange}
      - {key: food}
    items:
      - {name: Bean There, categories: place, values: {kind: coffee or tea place, distance: 4}}
      - {name: Steam, categories: place, values: {kind: coffee or tea place, distance: 1}}
      - {name: St Luke, categories: place, values: {kind: hospital, distance: 6}}
      - {name: Mercy, categories: place, values: {kind: hospital, distance: 3}}
      - {name: meeting, categories: event, values: {time: 7pm}}
      - {name: dinner, categories: event, values: {time: 8pm}}
      - {name: f1, categories: forecast,
         values: {location: Boston, day: Monday, weather: clear, low: 60, high: 80}}
      - {name: f2, categories: forecast,
         values: {location: Boston, day: Thursday, weather: wet, low: 50, high: 55}}
      - {name: f3, categories: forecast,
         values: {location: Cleveland, day: Thursday, weather: windy, low: 40, high: 60}}
      - {name: Fitzwilliam Museum, categories: attraction, values: {area: east, address: Long Road}}
      - {name: Corn Theatre, categories: attraction, values: {area: centre, address: Mill Lane}}
      - {name: Grand Oak, categories: hotel, values: {pricerange: expensive}}
      - {name: Willow Lodge, categories: hotel, values: {pricerange: cheap}}
      - {name: Curry Garden, categories: restaurant, values: {pricerange: expensive, food: Indian}}
      - {name: Blue Door, categories: restaurant, values: {pricerange: cheap, food: Greek}}
"""
# A lesson, another request of its kind, and the answer to that.
TABLE_ONE = [
    (
        (
            "Consider all places of kind coffee or tea place",
            "Sort in rising order on distance",
            "Take the first",
            "Say Steam is 1 miles away",
            "Where is the nearest coffee or tea place?",
        ),
        "Where is the closest hospital?",
        "Mercy is 3 miles away",
    ),
    (
        ("Find the meeting", "Say The meeting is at 7pm", "Tell me the time of today's meeting"),
        "What is the time of today's dinner?",
        "The dinner is at 8pm",
    ),
    (
        (
            "Consider all forecasts for Boston on Monday",
            "Say In Boston on Monday it will be clear, between 60F and 80F",
            "What's the temperature going to be like on Monday in Boston?",
        ),
        "What's the temperature going to be in Cleveland on Thursday?",
        "In Cleveland on Thursday it will be windy, between 40 F and 60 F",
    ),
    (
        (
            "Look up the Fitzwilliam Museum",
            "Say <name> is in the <area>, and is located on <address>",
            "Can you help me find the Fitzwilliam Museum?",
        ),
        "Please help me find Corn Theatre",
        "Corn Theatre is in the centre, and is located on Mill Lane",
    ),
    (
        (
            "Consider all cheap hotels",
            "Take the first",
            "Say Willow Lodge is a cheap option",
            "Can you find me a pretty cheap hotel?",
        ),
        "Can you find me a pretty expensive hotel?",
        "Grand Oak is an expensive option",
    ),
    (
        (
            "Find Curry Garden",
            "Say It is an expensive price restaurant offering Indian cuisine",
            "Can you give me information on a restaurant called Curry Garden?",
        ),
        "Can you give me some info on the restaurant called Blue Door?",
        "It is a cheap price restaurant offering Greek cuisine",
    ),
]


def test_the_largest_city_is_learned_then_generalised_twice(make_bot):
    owner, guest = people(make_bot(ATLAS))
    offer = teach(owner, *LARGEST_CITY)
    assert guest.say("Which is the largest city in France?").text == "Paris"
    assert "sorted them by population" in guest.say("why?").text

    assert "any country" in offer.text
    assert "Rome" in offer.text
    assert "smallest" in owner.say("yes").text
    assert guest.say("Which is the largest city in Italy?").text == "Rome"
    assert guest.say("Which is the largest city in Paris?").outcome == "unknown"

    owner.say("yes")
    assert guest.say("Which is the smallest city in France?").text == "Nice"


def test_each_step_shows_its_result(make_bot):
    owner, _ = people(make_bot(ATLAS))
    owner.say("Let me teach you something")
    shown = [owner.say(step).text for step in LARGEST_CITY[:3]]
    assert "Lyon, Paris and Nice" in shown[0]
    assert "Paris, Lyon and Nice" in shown[1]
    assert "Paris." in shown[2]


def test_a_lesson_for_one_country_wins_over_the_skill_for_any(geography):
    owner, guest = people(geography)
    teach(owner, *LARGEST_CITY)
    assert guest.say("Which is the largest city in France?").text == "Paris"

    owner.say("yes")
    reply = says(guest, "Which is the largest city in Spain?", "How many people live there?")
    assert "live in Madrid" in reply.text


def test_the_cheap_hotel_is_generalised_to_any_price_range(make_bot):
    owner, guest = people(make_bot(TOWN))
    lesson = ("Consider all hotels", "Keep those whose price range is cheap", "Take the first")
    teach(owner, *lesson, "Say <name> is a cheap option", "I'm looking for a cheap hotel")
    owner.say("yes")
    assert (
        guest.say("I'm looking for an expensive hotel").text == "Grand Oak is an expensive option"
    )


def test_the_six_skills_of_table_one(make_bot):
    owner, guest = people(make_bot(TOWN))
    for lesson, _, _ in TABLE_ONE:
        assert teach(owner, *lesson).source == "lesson_generalise"
        owner.say("yes")
    assert [guest.say(request).text for _, request, _ in TABLE_ONE] == [t[2] for t in TABLE_ONE]


@pytest.mark.parametrize(("tag", "answer"), [("vegetarian", "Yes we do"), ("vegan", "Sorry, no")])
def test_a_branch_chooses_between_two_answers(make_bot, tag, answer):
    menu = """
        tags: [{key: vegetarian, type: boolean}, {key: vegan, type: boolean}]
        items: [{name: Omelette, categories: dish, values: {vegetarian: true, vegan: false}}]
    """
    owner, guest = people(make_bot(menu))
    steps = ("Consider all dishes", f"Keep the {tag} ones", "Count them")
    ways = ("If it is larger than 0, say Yes we do", "Otherwise say Sorry, no")
    teach(owner, *steps, *ways, f"Do you have any {tag} dishes?")
    assert guest.say(f"Do you have any {tag} dishes?").text == answer
