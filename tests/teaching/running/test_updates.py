"""Facts that an owner states in the chat."""

from datetime import timedelta

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bots.engines import ENGINES
from dialogue.dry_run import DryRun
from dialogue.hours import Hours
from dialogue.messages import Message, Role, Speaker
from knowledge.snapshots import latest_snapshot
from tests.chat import START, Chat, labels
from tests.teaching.running.facts import price_at, sold_out, state, tried


def test_prices_in_many_words(cafe):
    for words in (
        "the Margherita is now 9.50",
        "Margherita £9.50",
        "From now on the margarita costs 9,50.",
        "could you change the price of the Margherita pizza to nine fifty?",
        "put the margherita up by 50p",
        "put the margherita back to 9.50",
        "I've changed the price of the Margherita to 9.50",
        "Margherita's price has gone up from 9 to 9.50",
        "the margherita is 9.50 and the marinara is 8",
    ):
        assert price_at(tried(latest_snapshot(cafe), words), "margherita") == 9.5, words


def test_a_category_rises_together(owner):
    snapshot = state(owner, "all pizzas go up by 10%")
    assert [price_at(snapshot, key) for key in ("margherita", "marinara", "tiramisu")] == [
        9.9,
        8.25,
        6,
    ]


def test_a_price_until_sunday_ends_after_sunday(owner):
    snapshot = state(owner, "the Marinara is 6 until Sunday")
    assert [price_at(snapshot, "marinara", days=days) for days in (0, 4, 5)] == [6, 6, 7.5]


def test_a_price_from_monday_holds_until_another_is_stated(owner):
    snapshot = state(owner, "the Marinara goes up to 8 from Monday")
    assert [price_at(snapshot, "marinara", days=days) for days in (4, 5, 50)] == [7.5, 8, 8]
    owner.now += timedelta(days=9)
    assert price_at(state(owner, "the Marinara is now 8.20"), "marinara", days=50) == 8.2


def test_no_changes_nothing_and_a_later_yes_confirms_nothing(cafe, owner):
    owner.say("the Margherita is now 1")
    assert "nothing" in owner.say("no").text
    owner.say("the Margherita is now 2")
    owner.say("Can I bring my dog?")
    owner.say("yes")
    assert latest_snapshot(cafe).version == 1


def test_a_preview_that_went_out_of_date_is_shown_again(cafe, owner):
    owner.say("put the Margherita up by 1")
    state(Chat(cafe, "Max", role="owner"), "the Margherita is now 12")
    assert "£12.00 → £13.00" in owner.say("yes").text
    assert price_at(latest_snapshot(cafe), "margherita") == 12


def test_a_fact_can_be_undone(cafe, owner):
    state(owner, "remove the Tiramisu")
    if owner.tap("Undo").outcome == "asked":
        owner.say("yes")
    assert "tiramisu" in latest_snapshot(cafe).items


def test_sold_out_and_when_it_is_back(cafe):
    for words, keys, days in (
        ("we're out of tiramisu today", {"tiramisu"}, 1),
        ("Tiramisu and Marinara are sold out until Friday", {"tiramisu", "marinara"}, 2),
        ("we ran out of mozzarella", {"margherita", "caesar_salad"}, 1),
        ("take the salads off the menu tonight", {"green_salad", "caesar_salad"}, 1),
        ("no more tiramisu, back on Saturday", {"tiramisu"}, 3),
        ("the tiramisu is back on Saturday", {"tiramisu"}, 3),
    ):
        snapshot = tried(latest_snapshot(cafe), words)
        assert sold_out(snapshot, days=days - 1) == keys, words
        assert sold_out(snapshot, days=days) == set(), words


def test_sold_out_lasts_until_closing_after_midnight(owner):
    state(owner, "we're open until 2am tonight")
    snapshot = state(owner, "tiramisu is sold out")
    assert (sold_out(snapshot, hours=12), sold_out(snapshot, hours=13)) == ({"tiramisu"}, set())


def test_staff_mark_what_is_sold_out_and_guests_nothing(cafe, staff, guest):
    assert sold_out(state(staff, "we're out of tiramisu")) == {"tiramisu"}
    assert sold_out(state(staff, "the tiramisu is back")) == set()
    assert staff.say("the Margherita is now 1").outcome == "declined"
    for words in ("the Margherita is now 1", "yes", "we're out of tiramisu", "yes"):
        guest.say(words)
    assert latest_snapshot(cafe).version == 3


def test_an_ambiguous_name_is_asked_about(cafe, owner):
    assert labels(owner.say("the salad is now 7")) == ["Green Salad", "Caesar Salad", "All of them"]
    assert "Caesar Salad: £8.00 → £7.00" in owner.say("caesar").text


def test_closed_days_and_a_dates_own_hours(cafe):
    for words, expected in (
        ("closed on 1 February", {"2027-02-01": ()}),
        ("We'll be closed 3-4 August for a wedding", {"2027-08-03": (), "2027-08-04": ()}),
        ("closed 24, 25 and 26 December every year", {"12-24": (), "12-25": (), "12-26": ()}),
        ("we're closed until Friday", {"2027-01-06": (), "2027-01-07": ()}),
        ("closed for two days from 1 August", {"2027-08-01": (), "2027-08-02": ()}),
        ("we close at 9 tonight", {"2027-01-06": ("12:00-21:00",)}),
        ("open 12-4 on Christmas Eve", {"2027-12-24": ("12:00-16:00",)}),
    ):
        assert tried(latest_snapshot(cafe), words).settings_of(Hours).special_hours == expected


def test_the_weeks_hours(owner):
    week = state(owner, "our hours are Tue-Sat 12-3 and 6-11, Sun 12-9").settings_of(Hours).hours
    assert (week["friday"], week["sunday"]) == (("12:00-15:00", "18:00-23:00"), ("12:00-21:00",))
    owner.say("we're closed on Sunday")
    owner.tap("Every Sunday")
    owner.say("yes")
    assert latest_snapshot(owner.bot).settings_of(Hours).hours == week | {"sunday": ()}


def test_a_new_dish_joins_its_kind(cafe):
    for words in (
        "add a pizza called Calzone for 11.50",
        "Add Calzone to the pizzas, £11.50",
        "new pizza: Calzone 11.50",
        "add a vegan pizza called calzone at 11.50, it contains gluten",
    ):
        item = tried(latest_snapshot(cafe), words).items["calzone"]
        assert (item.name, item.categories) == ("Calzone", ("pizza", "dish")), words
        assert item.values["price"] == 11.5
        assert ("allergens" in item.values) == ("gluten" in words)


def test_a_special_until_sunday(owner):
    owner.say("we have a special until Sunday")
    snapshot = state(owner, "Lobster Ravioli, 18")
    assert price_at(snapshot, "lobster_ravioli") == 18
    assert (sold_out(snapshot, days=4), sold_out(snapshot, days=5)) == (set(), {"lobster_ravioli"})


def test_other_values(cafe):
    for words, key, tag, value in (
        ("the Marinara is no longer vegan", "marinara", "vegan", False),
        ("the Marinara has 640 calories", "marinara", "calories", 640),
        ("the Marinara now contains walnuts", "marinara", "allergens", ("gluten", "nuts")),
        ("the Margherita is now dairy free", "margherita", "allergens", ("gluten",)),
        (
            "tiramisu may contain nuts",
            "tiramisu",
            "allergens",
            ("eggs", "milk", "may contain nuts"),
        ),
        ("the green salad has no allergens", "green_salad", "allergens", ()),
        ("take the mozzarella off the Margherita", "margherita", "allergens", ("gluten", "milk")),
    ):
        assert tried(latest_snapshot(cafe), words).items[key].values[tag] == value, words


def test_an_unknown_allergen_list_is_not_made_to_look_complete(cafe, owner):
    assert "whole of it" in owner.say("the green salad doesn't contain nuts").text
    assert "whole list" in owner.say("the green salad contains mustard").text


def test_a_phone_number_and_a_price_in_a_fixed_answer(owner, guest):
    assert state(owner, "we've got a new number 020 7946 0002").settings.phone == "020 7946 0002"
    assert state(owner, "our new number is 020 7946 0001").settings.phone == "020 7946 0001"
    state(owner, "corkage is now £15")
    assert guest.say("Do you charge corkage?").text == "Corkage is £15 a bottle."


def test_a_fixed_answer_with_the_old_price_is_flagged_and_mended(owner, guest):
    assert "only £9.00" in owner.say("the Margherita is now 9.50").text
    assert "only £9.00" in owner.say("yes").text
    owner.tap("Update")
    owner.say("yes")
    assert guest.say("What is your signature?").text == "The Margherita, only £9.50."


def test_only_answers_about_the_change_are_flagged(owner):
    assert "no milk or nuts" in owner.say("the Marinara now contains nuts").text
    assert "signature" in owner.say("remove the Margherita").text
    assert "fixed answer" not in owner.say("the Tiramisu is now 9").text


def test_what_cannot_be_done_says_why(cafe, owner):
    for words, cause in (
        ("the Margherita is now -3", "can't be a price"),
        ("closed on 31 February", "no 31 February"),
        ("we're out of unicorn", "nothing called"),
        ("we're closed", "When are you closed"),
    ):
        assert cause in owner.say(words).text
    assert latest_snapshot(cafe).version == 1


def test_an_owners_question_is_no_statement(owner):
    for words in ("is the Margherita 9.50?", "2 margherita", "vegan pizzas", "are we closed today"):
        assert owner.say(words).engine != "teaching", words


WORDS = """the we are is now out of add a special pizza Margherita salad until Sunday today closed
open at 9 9.50 £ 50p % to from on 31 February every not contains nuts , : - and called up by"""


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=100)
@given(words=st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=8))
def test_no_statement_publishes_without_a_yes(cafe, words):
    run = DryRun(latest_snapshot(cafe), ENGINES, START, Speaker(role=Role.OWNER))
    assert not any(hasattr(e, "changes") for e in run.send(Message(" ".join(words))).effects)
