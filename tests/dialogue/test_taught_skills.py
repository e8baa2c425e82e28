from django.conf import settings

from tests.chat import Chat


def test_the_papers_question_is_answered_and_explained(geography):
    chat = Chat(geography)
    reply = chat.say("Which is the largest city in France?")
    assert (reply.outcome, reply.engine, reply.source) == ("answered", "skills", "largest_city")
    assert reply.items == ("Paris",)

    reason = chat.say("why?").text
    assert reason.index("cities") < reason.index("France") < reason.index("population")
    assert "Paris, Marseille, Lyon and Toulouse" in chat.say("why?").text


def test_skills_work_unchanged_on_other_data(make_bot):
    skills = (settings.WHYBOT_EXAMPLES / "geography" / "skills.yaml").read_text(encoding="utf-8")
    places = """
items:
  - {name: Ruritania, categories: [country]}
  - {name: Zenda, categories: [city], values: {country: ruritania, population: 9000}}
  - {name: Strelsau, categories: [city], values: {country: ruritania, population: 80000}}
tags:
  - {key: country, type: pointer}
"""
    reply = Chat(make_bot(skills + places)).say("Which is the largest city in Ruritania?")
    assert (reply.source, reply.items) == ("largest_city", ("Strelsau",))


def test_a_slot_takes_only_values_of_its_category(geography):
    reply = Chat(geography).say("Which is the largest city in Paris?")
    assert reply.outcome == "unknown"
    assert "not a country" in reply.text


def test_a_follow_up_uses_the_context_of_the_skill_before_it(geography):
    chat = Chat(geography)
    chat.say("What is the capital of Peru?")
    assert "10,000,000 people live in Lima" in chat.say("How many people live there?").text


def test_a_branch_chooses_the_output(geography):
    chat = Chat(geography)
    assert chat.say("Is the capital of France its largest city?").text.startswith("Yes")
    assert "Sydney" in chat.say("Is the capital of Australia its largest city?").text


def test_a_fixed_answer_names_the_question_that_it_was_taught_for(guest):
    assert "terrace" in guest.say("Can I bring my dog?").text
    assert "Can I bring my dog?" in guest.tap("Why?").text
