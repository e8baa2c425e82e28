"""Facts as an owner types them in a hurry: several at once, half said, and thought better of."""

from dialogue.hours import Hours
from knowledge.snapshots import latest_snapshot
from tests.chat import Chat, labels
from tests.teaching.running.facts import price_at, sold_out, state, tried


def prices(snapshot, **later):
    return [price_at(snapshot, key, **later) for key in ("margherita", "marinara", "tiramisu")]


def test_several_prices_in_one_message(cafe):
    for words in (
        "margherita 10, marinara 8",
        "margherita 10 and marinara 8.00",
        "Margherita 10 Marinara 8",
        "margherita 10\nmarinara 8",
        "margherita 10.00\nmarinara 8.00",
        "margherita up a pound, marinara up 50p, thanks",
    ):
        assert prices(tried(latest_snapshot(cafe), words)) == [10, 8, 6], words


def test_a_leading_day_holds_for_each_price(cafe):
    snapshot = tried(latest_snapshot(cafe), "from Monday: margherita 10, marinara 8")
    assert (prices(snapshot), prices(snapshot, days=5)) == ([9, 7.5, 6], [10, 8, 6])


def test_all_but_one_and_all_of_a_name(cafe, owner):
    assert prices(tried(latest_snapshot(cafe), "everything except pizzas up 1")) == [9, 7.5, 7]
    owner.say("we're out of the salad")
    assert sold_out(state(owner, "both")) == {"green_salad", "caesar_salad"}
    assert "Green Salad" in owner.say("what's sold out?").text
    assert sold_out(state(owner, "everything is back")) == set()


def test_what_is_not_understood_is_named_and_the_rest_is_offered(owner):
    reply = owner.say("out of tiramisu, unicorn 8, the marinara is back")
    for words in ("Sold out: Tiramisu", "nothing for “unicorn 8”", "isn't marked as sold out"):
        assert words in reply.text


def test_words_that_only_resemble_a_change_propose_none(owner):
    for words in (
        "margherita 2",
        "xl margherita 12",
        "margherita is not 10",
        "margherita needs up 1.00",
        "from february we're closed on tuesdays",
        "if it rains, we're closed today",
    ):
        assert owner.say(words).outcome != "asked", words


def test_parts_of_a_day(cafe):
    for words, day, periods in (
        ("kitchen closes at 9:30 tonight", "2027-01-06", ("12:00-21:30",)),
        ("we're closing at 3 today sorry", "2027-01-06", ("12:00-15:00",)),
        ("we close at 1 tonight", "2027-01-06", ("12:00-01:00",)),
        ("closing an hour early tonight", "2027-01-06", ("12:00-21:00",)),
        ("new years eve 6pm-2am", "2027-12-31", ("18:00-02:00",)),
        ("closed this evening", "2027-01-06", ("12:00-17:00",)),
        ("closed for lunch tomorrow", "2027-01-07", ("15:00-22:00",)),
        ("closed from 3 to 5 tomorrow", "2027-01-07", ("12:00-15:00", "17:00-22:00")),
        ("closed tomorrow, back Friday", "2027-01-07", ()),
        ("we won't be open on the 14th", "2027-01-14", ()),
        ("party on Saturday so we're closed from 6", "2027-01-09", ("12:00-18:00",)),
        ("also open 8-11am on Saturday", "2027-01-09", ("08:00-11:00", "12:00-22:00")),
    ):
        hours = tried(latest_snapshot(cafe), words).settings_of(Hours)
        assert hours.special_hours == {day: periods}, words
        assert hours.hours == latest_snapshot(cafe).settings_of(Hours).hours


def test_second_thoughts_at_a_preview(owner):
    owner.say("margherita 11")
    owner.say("no, I meant 10.50")
    assert prices(state(owner, "and the marinara too")) == [10.5, 10.5, 6]
    owner.say("we're out of marinara")
    owner.say("sorry, the tiramisu")
    assert sold_out(state(owner, "until Friday"), days=1) == {"tiramisu"}


def test_a_preview_that_is_dropped_for_another_says_so(owner):
    owner.say("margherita 11")
    assert "haven't saved" in owner.say("marinara 8").text


def test_what_a_change_lacks_is_asked_for(owner):
    assert "new price of Tiramisu" in owner.say("change the price of the tiramisu").text
    assert prices(state(owner, "7"))[2] == 7
    owner.say("we're open on Mondays now")
    assert state(owner, "5-10").settings_of(Hours).hours["monday"] == ("17:00-22:00",)
    owner.say("I need to change our hours")
    assert "monday" not in state(owner, "Wed-Sun 12-10").settings_of(Hours).hours
    owner.say("add a dish")
    assert owner.say("Can I bring my dog?").text == "Dogs are welcome."


def test_a_new_dish_is_built_up_over_several_messages(owner):
    for words in ("add affogato", "5.50", "it's a dessert"):
        owner.say(words)
    state(owner, "contains milk")
    item = state(owner, "it's vegetarian").items["affogato"]
    assert item.categories == ("dessert", "dish")
    assert item.values == {"price": 5.5, "allergens": ("milk",), "vegetarian": True}


def test_two_new_dishes_and_a_move(owner):
    snapshot = state(owner, "add calzone 12 and stromboli 13 to the pizzas")
    assert [price_at(snapshot, key) for key in ("calzone", "stromboli")] == [12, 13]
    assert "dessert" in state(owner, "add to desserts: cannoli 5").items["cannoli"].categories
    assert "pizza" not in state(owner, "move calzone to desserts").items["calzone"].categories


def test_a_dish_in_no_section_is_offered_the_sections(make_bot):
    menu = "items: [{name: Soup, categories: [Starters]}, {name: Pie, categories: [Mains]}]"
    owner = Chat(make_bot(menu), role="owner")
    assert labels(owner.say("new dish: stew 9.50")) == ["Yes", "No", "Starters", "Mains"]
    assert "listed under: Mains" in owner.tap("Mains").text


def test_a_change_that_cannot_be_read_says_that_nothing_changed(owner):
    assert "nothing has changed" in owner.say("swap the thingy with the other").text


def test_review_finds_an_answer_whose_price_has_gone_stale(owner, guest):
    state(owner, "margherita 10")
    assert "only £9.00" in owner.say("/review").text
    owner.tap("Update")
    owner.say("yes")
    assert guest.say("What is your signature?").text == "The Margherita, only £10.00."
    assert "⚠️" not in owner.say("/review").text
    state(owner, "marinara 15")
    assert "Margherita" in guest.say("What is your signature?").text


def test_a_question_under_review_is_answered_by_typing(owner, guest):
    guest.say("Do you do karaoke?")
    owner.say("/review")
    owner.say("Every first Friday")
    owner.say("yes")
    assert guest.say("Do you do karaoke?").text == "Every first Friday"


def test_a_correction_that_gives_only_the_amount(owner, guest):
    owner.say("Do you charge corkage?")
    state(owner, "no that's wrong, it's £15")
    assert guest.say("Do you charge corkage?").text == "Corkage is £15 a bottle."
    owner.say("How much is the Marinara?")
    assert prices(state(owner, "wrong, it's 8")) == [9, 8, 6]


def test_it_in_a_correction_is_the_guests_dish(owner, guest):
    owner.say("How much is the Tiramisu?")
    guest.say("How much is the Marinara?")
    guest.say("that's wrong")
    owner.pushed()
    owner.tap("Correct it")
    assert prices(state(owner, "it is 8 now")) == [9, 8, 6]


def test_the_checklist_asks_before_saving_words_that_may_be_no_answer(cafe, owner):
    owner.say("/setup")
    assert "Shall I save" in owner.say("my wife handles that").text
    assert owner.say("no").source == "name"
    owner.say("the little olive tree")
    assert latest_snapshot(cafe).settings.name == "Cafe Nove"
    assert owner.say("yes").source == "time_zone"
    assert latest_snapshot(cafe).settings.name == "the little olive tree"


def test_the_checklist_takes_everyday_words(cafe, owner):
    for words in ("/setup", "skip", "skip", "skip"):
        owner.say(words)
    reply = owner.say("tue to sun 11 in the morning till 10 in the evening, sat till 11pm")
    assert "Saturday: 11:00–23:00" in reply.text and "Sunday: 11:00–22:00" in reply.text
    assert owner.say("no we never answer it anyway").source == "address"


def test_a_yes_is_for_the_latest_question(cafe, owner, staff, guest):
    owner.say("margherita 10")
    for words in ("Can you cater a wedding?", "/person"):
        guest.say(words)
    staff.pushed()
    staff.tap("Claim")
    staff.say("We can, for 80.", reply_to=staff.turns[-1].number)
    staff.tap("Release")
    assert "Shall I learn" in owner.pushed()[-1].text
    assert "We can, for 80." in owner.say("yes").text
    assert prices(latest_snapshot(cafe))[0] == 9


def test_a_line_of_a_pasted_menu_is_corrected_by_one_word_of_its_name(cafe, owner):
    for words in (
        "Mint tea 2.20\nFalafel wrap 6.50\nHummus 4.20",
        "falafel is 7",
        "and drop the tea",
    ):
        owner.say(words)
        owner.pushed()
    owner.say("yes")
    items = latest_snapshot(cafe).items
    assert items["falafel_wrap"].values["price"] == 7 and "mint_tea" not in items


BAR = """
tags: [{key: price, type: money}]
items:
  - {name: 7up, categories: [drink], values: {price: 2}}
  - {name: Porridge, categories: [breakfast], values: {price: 4}}
"""


def test_a_name_is_not_cut_in_two(make_bot):
    snapshot = latest_snapshot(make_bot(BAR))
    assert price_at(tried(snapshot, "7up 2.20"), next(iter(snapshot.items))) == 2.2


def test_a_time_of_day_without_a_date_holds_every_day(make_bot):
    snapshot = latest_snapshot(make_bot(BAR))
    served = tried(snapshot, "breakfast is only served until 11:30")
    assert (sold_out(served, hours=69), sold_out(served, hours=72)) == (set(), {"porridge"})
    cheaper = tried(snapshot, "porridge is half price after 3")
    assert [price_at(cheaper, "porridge", hours=hours) for hours in (48, 51)] == [4, 2]


def test_listed_days_share_the_month_that_follows(cafe):
    snapshot = tried(latest_snapshot(cafe), "closed on the 25th and 26th of December")
    assert list(snapshot.settings_of(Hours).special_hours) == ["2027-12-25", "2027-12-26"]


def test_a_statement_that_is_answered_as_a_question_says_that_nothing_changed(owner):
    assert "nothing has changed" in owner.say("closed bank holiday monday").text


def test_a_weekday_from_now_on_is_every_week(cafe):
    hours = tried(latest_snapshot(cafe), "closed tue + wed from now on").settings_of(Hours)
    assert (hours.hours["tuesday"], hours.hours["wednesday"], hours.special_hours) == ((), (), {})


def test_a_later_clause_speaks_of_the_same_dish(cafe):
    snapshot = tried(latest_snapshot(cafe), "marinara is not vegan, it has anchovies")
    assert "fish" in snapshot.items["marinara"].values["allergens"]
