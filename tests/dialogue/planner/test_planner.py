from textwrap import dedent, indent

import pytest

from bots.dry_runs import verify
from bots.transient_facts import BadFact, read_facts, write_facts
from dialogue.definitions import Change
from dialogue.planner.checking import goal_tree
from dialogue.planner.operators import Operator
from knowledge.files.bundles import dump_bundle
from knowledge.files.errors import BadFile
from knowledge.publishing import publish
from knowledge.snapshots import latest_snapshot
from tests.chat import Chat, labels

SURVEY = """
    tags: [{key: price, type: money}]
    items:
      - {name: Tea, categories: drink, values: {price: 2}}
      - {name: Cocoa, categories: drink, values: {price: 4}}
    skills: [{key: wifi, inputs: "Do you have wifi?", outputs: We do.}]
    plans: [{key: survey, goal: survey, patterns: survey, button: Survey}]
    relations:
      - key: drinks
        clauses: |
          cheap(Name) if item(Drink, category, drink), item(Drink, price, P), P < 3,
            item(Drink, name, Name)
          word(colour, "(red|crimson)", red)
    operators:
      - key: survey
        goal: survey
        purpose: improve the cafe
        recipe: |
          inform "Two questions."
          get_score(Score)
          get_colour
          do save_record(survey, [score(Score)])
          do notify(scored(Score))
          inform "You gave {Score}."
      - {key: scored, goal: scored(N), recipe: 'inform "A guest gave {N}."'}
      - {key: have_score, goal: get_score(N), preconditions: "input(number(N)), N <= 5"}
      - key: ask_score
        goal: get_score(N)
        purpose: learn how we did
        recipe: |
          if history(asked(score)): inform "From 1 to 5, please."
          for each cheap(Name): inform "You had {Name}."
          elicit score "Your score?" expects number buttons [choice("Top", number(5))] within 60
          if input(timeout): prune-replace survey with inform "Another time."
          retry-at get_score(_)
      - key: ask_colour
        goal: get_colour
        recipe: |
          assert stage(colour)
          elicit colour "Your colour?" expects colour, outside
          if input(colour(C)): inform "Noted: {C}."
          if weather(W), open_goal(survey): inform "It is {W}."
"""


def plan_of(operators):
    return "plans: [{key: go, goal: go, patterns: go}]\noperators:\n" + indent(
        dedent(operators), " "
    )


@pytest.fixture
def chat(make_bot):
    return Chat(make_bot(SURVEY))


def test_a_plan_unfolds_turn_by_turn_and_informs_join_the_question(chat):
    owner = Chat(chat.bot, "owner", role="owner")
    reply = chat.say("survey")
    assert reply.text == "Two questions. You had Tea.\n\nYour score?"
    assert (reply.outcome, reply.engine, reply.source) == ("asked", "planner", "score")
    assert chat.say("9").text.startswith("From 1 to 5")
    assert chat.say("do you have wifi?").text == "We do.\n\nYour score?"
    assert chat.tap("Top").source == "colour"
    assert chat.say("crimson").text == "Noted: red. You gave 5."
    assert [record.fields for record in chat.bot.records.all()] == [{"score": 5}]
    assert [reply.text for reply in owner.pushed()] == ["A guest gave 5."]


def test_why_reads_the_goal_tree_and_back_restores_the_plan(chat):
    assert "Survey" in labels(chat.say("/start"))
    chat.tap("Survey")
    why = chat.say("why do you ask?").text
    assert why.index("learn how we did") < why.index("improve the cafe")
    chat.say("3")
    assert chat.say("back").source == "score"
    chat.say("4")
    assert "You gave 4." in chat.say("red").text


def test_a_time_out_is_input_unless_the_question_was_answered(chat):
    chat.say("survey")
    assert [reply.text for reply in chat.wait(minutes=2)] == ["Another time."]
    chat.say("survey")
    chat.say("2")
    assert chat.wait(minutes=2) == []


def test_a_running_plan_survives_edits_and_uses_the_new_operators_from_then_on(chat):
    chat.say("survey")
    changed = Operator(key="ask_colour", goal="get_colour", recipe='inform "No colour today."')
    publish(chat.bot, [Change.remove(Operator, "survey"), Change.put(changed)], "test")
    assert chat.say("4").text == "No colour today. You gave 4."


def test_other_programs_read_and_write_transient_facts(chat):
    chat.say("survey")
    chat.say("4")
    assert write_facts(chat.conversation, remove=["stage(_)"]) == []
    chat.pushed()
    write_facts(chat.conversation, add=['weather("very wet")'])
    assert [reply.text for reply in chat.pushed()] == ["It is very wet. You gave 4."]
    chat.say("survey")
    chat.say("4")
    assert read_facts(chat.conversation) == ["stage(colour)", 'weather("very wet")']
    with pytest.raises(BadFact, match="variable"):
        write_facts(chat.conversation, add=["weather(Wet)"])


def test_typed_text_stays_text(make_bot):
    operators = """
        - key: go
          goal: go
          recipe: |
            elicit note "Note?" expects verbatim
            if input(text(T)): inform "Got: {T}"
    """
    chat = Chat(make_bot(plan_of(operators)))
    chat.say("go")
    assert chat.say('{T} "), do notify(x').text == 'Got: {T} "), do notify(x'


def test_prune_replace_pops_as_far_as_a_waiting_goal(make_bot):
    operators = """
        - {key: go, goal: go, recipe: [first, say(b), say(c), say(d)]}
        - {key: first, goal: first, recipe: [say(a), prune-replace say(c) with say(x), say(z)]}
        - {key: say, goal: say(W), recipe: inform W}
    """
    assert Chat(make_bot(plan_of(operators))).say("go").text == "A X D"


@pytest.mark.parametrize(
    ("operators", "cause"),
    [
        ("- {key: go, goal: go, recipe: retry-at go}", "1000 steps"),
        ("- {key: go, goal: go, recipe: [go, go]}", "nested more than"),
        ("- {key: go, goal: go, recipe: missing}", "no operator applies to the goal missing"),
        ("- {key: go, goal: go, recipe: inform X}", "X has no value"),
        ("- {key: go, goal: go, preconditions: 'divided(1, 0, X)'}", "division by zero"),
        (
            "- {key: go, goal: go, recipe: f(a)}\n- {key: f, goal: f(X), recipe: 'f([X, X])'}",
            "grew",
        ),
        (
            "- {key: go, goal: go, preconditions: loop}\n",
            "levels",
        ),
    ],
)
def test_a_runaway_or_broken_plan_stops_with_a_trace(make_bot, operators, cause):
    chat = Chat(make_bot(plan_of(operators) + "\nrelations: {loop: loop if loop}"))
    reply = chat.say("go")
    assert (reply.outcome, reply.engine) == ("unknown", "planner")
    assert cause in chat.turns[-1].trace["plan_error"]
    assert cause not in chat.say("why?").text + chat.say("why?").text


def test_plans_cannot_start_each_other_for_ever(make_bot):
    bot = make_bot(plan_of('- {key: go, goal: go, recipe: [inform "Hi.", do notify(go)]}'))
    owner = Chat(bot, "owner", role="owner")
    owner.say("go")
    assert len(owner.pushed()) == 5


def test_verify_finds_goals_without_an_operator_and_unbound_variables(make_bot):
    operators = """
        - key: go
          goal: go
          preconditions: Age > 3
          recipe: |
            if known(a, Name): inform "Hello {Name}."
            inform "Bye {Name}."
            wave(twice)
            greet(Whom)
            do fly
        - {key: greet, goal: greet(Person), recipe: 'inform "Hi {Person}"'}
    """
    faults = [fault.message for fault in verify(latest_snapshot(make_bot(plan_of(operators))))]
    assert faults == [
        "preconditions, line 1: the variable Age is unbound",
        "recipe, line 2: the variable Name is unbound",
        "recipe, line 3: no operator has the goal wave(twice)",
        "recipe, line 4: the variable Whom is unbound",
        "recipe, line 5: there is no primitive fly with 0 arguments",
    ]


def test_a_bundle_with_bad_notation_is_refused_by_line(make_bot):
    with pytest.raises(BadFile, match=r"operator 'go': recipe: line 2: .*ends too soon"):
        make_bot(plan_of("- {key: go, goal: go, recipe: [ok, 'greet(']}"))


def test_the_goal_tree_shows_each_way_to_a_goal(chat):
    [survey] = goal_tree(latest_snapshot(chat.bot), "survey").operators
    ways = {goal.goal: [each.key for each in goal.operators] for goal in survey.subgoals}
    assert ways == {
        "get_score(Score)": ["have_score", "ask_score"],
        "get_colour": ["ask_colour"],
        "scored(Score)": ["scored"],
    }


@pytest.mark.parametrize("example", ["restaurant", "tutor"])
def test_the_examples_have_no_faults_and_survive_a_dump(make_bot, example):
    snapshot = latest_snapshot(make_bot(example=example))
    assert verify(snapshot) == []
    again = latest_snapshot(make_bot(dump_bundle(snapshot)))
    assert again.all(Operator) == snapshot.all(Operator)
