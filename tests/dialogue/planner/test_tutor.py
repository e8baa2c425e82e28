import re
from random import Random

import pytest

from bots.dry_runs import dry_run
from dialogue.messages import Event, Message
from dialogue.planner.library import clauses
from knowledge.snapshots import latest_snapshot
from tests.chat import labels

PROBLEMS = ["resistance", "haemorrhage", "transfusion", "pacemaker"]
SIGNS = {"up": 1, "same": 0, "down": -1}


@pytest.fixture
def tutor(make_bot):
    return latest_snapshot(make_bot(example="tutor"))


def table_of(snapshot, problem):
    rows = [clause.head.args for clause in clauses(snapshot).by_signature["row", 5]]
    return {row[1]: row[2:] for row in rows if row[0] == problem}


def column(table, stage, **wrong):
    return ", ".join(f"{v.upper()} {wrong.get(v, cells[stage])}" for v, cells in table.items())


def with_tpr_wrong(tutor):
    student = dry_run(tutor)
    student.say("haemorrhage")
    reply = student.say(column(table_of(tutor, "haemorrhage"), 0, tpr="up"))
    assert reply.text.endswith("What controls TPR?")
    return student


def test_the_short_dialogue_of_the_paper(tutor):
    student = with_tpr_wrong(tutor)
    assert student.say("The nervous system.").text == (
        "But in DR the nervous system has not acted yet. That is what DR means.\n\n"
        "So what happens to TPR in DR?"
    )
    assert re.match(
        "Correct|That's right|Exactly|Yes|Well done", student.say("It doesn't change.").text
    )


def test_the_near_misses_of_figure_5(tutor):
    student = with_tpr_wrong(tutor)
    again = "So what controls arteriolar radius?"
    for said, expected in [
        ("Arteriolar radius.", "And what controls arteriolar radius?"),
        (
            "Radius of arterioles.",
            f"No, radius of arterioles is the same thing as arteriolar radius.\n\n{again}",
        ),
        (
            "Arteriolar diameter.",
            "Arteriolar diameter and arteriolar radius are one quantity in different units.\n\n"
            "Try again. What controls arteriolar radius?",
        ),
        (
            "Arteriolar resistance.",
            "No, it is the other way round: arteriolar radius controls arteriolar resistance.\n\n"
            + again,
        ),
    ]:
        assert student.say(said).text == expected
    last = student.say("Sympathetic stimulation.").text
    assert last.startswith("In other words, the nervous system. But in DR")
    assert "What controls TPR" not in last


def test_a_second_try_uses_another_method_and_the_answer_comes_last(tutor):
    student = with_tpr_wrong(tutor)
    student.say("nerves")
    assert "Only nerves move TPR" in student.say("it rises").text
    assert "Here is the answer: TPR does not change." in student.say("it falls").text


def test_what_is_not_understood_gets_the_alternatives(tutor):
    student = with_tpr_wrong(tutor)
    assert "The nervous system" in labels(student.say("bananas"))
    student.tap("The nervous system")
    assert "increase, decrease or stay the same?" in student.say("purple").text


def test_wrong_variables_are_discussed_in_causal_order(tutor):
    student = dry_run(tutor)
    student.say("pacemaker")
    said = student.say("everything is unchanged").text
    while "Now RR" not in said:
        said += student.say("I don't know").text
    assert re.findall(r"Here is the answer: (\w+)", said) == ["HR", "CO", "MAP", "CVP", "SV"]


@pytest.mark.parametrize("problem", PROBLEMS)
def test_each_table_obeys_both_equations_and_a_right_student_is_never_corrected(tutor, problem):
    table = table_of(tutor, problem)
    student = dry_run(tutor)
    student.say(f"start the {problem} problem")
    for stage in range(3):
        sign = {variable: SIGNS[cells[stage]] for variable, cells in table.items()}
        for product, one, other in [("co", "hr", "sv"), ("map", "co", "tpr")]:
            total = sign[one] + sign[other]
            assert sign[one] * sign[other] < 0 or sign[product] == (total > 0) - (total < 0)
        reply = student.say(column(table, stage))
    assert "21 of the 21" in reply.text


def silent(student, reply, random):
    return student.send(
        Message(event=Event("planner", "timeout", {"question": reply.source}))
    ).reply


def guessing(student, reply, random):
    if reply.buttons and random.random() < 0.6:
        return student.tap(random.choice(labels(reply)))
    words = ["up", "down", "same", "radius", "diameter", "nerves", "CO", "SV", "no idea", "eh"]
    return student.say(random.choice([*words, "HR up, no, HR down"]))


@pytest.mark.parametrize("seed", range(8))
def test_simulated_students_reach_an_end(tutor, seed):
    random, student = Random(seed), dry_run(tutor)
    reply = student.say(f"start the {PROBLEMS[seed % 4]} problem")
    silence = [0, 0, 0, 0, 0.1, 0.1, 0.3, 1][seed]
    for _ in range(400):
        reply = (silent if random.random() < silence else guessing)(student, reply, random)
        assert reply.outcome != "unknown"
        if not student.state.frames:
            break
    assert "completes the problem" in reply.text or "Let's stop here" in reply.text


def test_near_misses_on_the_other_legs_of_the_finer_map(tutor):
    student = dry_run(tutor)
    student.say("haemorrhage")
    student.say(column(table_of(tutor, "haemorrhage"), 0, sv="up", hr="up"))
    assert "variables sets ventricular filling?" in student.say("end diastolic volume").text
    reply = student.say("CVP")
    while "What controls HR?" not in reply.text:
        assert reply.source in ("cvp", "sv")
        reply = student.say("down")
    assert student.say("the SA node").text == "And what controls the sinoatrial node?"
    assert "not acted yet" in student.say("nerves").text


def test_the_table_is_shown_on_request_and_the_question_comes_back(tutor):
    student = dry_run(tutor)
    student.say("haemorrhage")
    student.say("stroke volume falls, and so does cardiac output")
    student.say("transfusion")
    reply = student.say("show me the table")
    assert "CO | ↓" in reply.text and reply.source == "is"
