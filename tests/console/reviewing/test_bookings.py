"""Answering bookings in the console and through the API."""

from datetime import timedelta

import pytest
from django.utils import timezone

from bots.models import InboxItem
from console.links import edit_url
from dialogue.schedules import WEEKDAYS
from knowledge.files.loading import load_example
from tests.console.forms import Form

PAGE = "/admin/bots/inn/bookings/"


@pytest.fixture
def inn(make_bot):
    bot = make_bot(key="inn")
    load_example(bot, "restaurant", "test")
    return bot


@pytest.fixture
def ada(inn, visit):
    guest = visit(inn, "Ada", "hello")
    start = timezone.now().replace(hour=18, minute=0) + timedelta(days=7)
    start += timedelta(days=(4 - start.weekday()) % 7)
    guest.conversation.bookings.create(
        bot=inn,
        reference="K7",
        status="requested",
        party_size=2,
        name="Ada",
        day=start.date(),
        starts_at=start,
        ends_at=start + timedelta(hours=2),
        created_at=timezone.now(),
        expires_at=start,
    )
    return guest


def answer(client, status):
    return client.post(f"{PAGE}answer/", {"reference": "K7", "status": status}, follow=True).text


def told(guest):
    guest.now = timezone.now()
    return guest.pushed()[-1].text


def test_a_request_is_confirmed_and_then_cancelled_and_the_guest_hears_of_both(inn, ada, sign_in):
    reviewer = sign_in(inn, "reviewer")
    assert "I have told the guest" in answer(reviewer, "confirmed")
    assert "confirmed" in told(ada)
    assert InboxItem.objects.filter(not_before__isnull=False).exists(), "the reminder"
    assert "Nothing was done: the booking is confirmed" in answer(reviewer, "declined")
    answer(reviewer, "cancelled")
    assert "had to cancel" in told(ada)
    assert inn.bookings.get().status == "cancelled"


def test_closing_a_day_offers_to_tell_its_guests(inn, ada, sign_in):
    editor = sign_in(inn, "editor")
    assert "when you are closed" not in editor.get(PAGE).text
    Form(editor, edit_url(inn, "setting", "hours")).send(**{f"hours.{WEEKDAYS[4]}": ""})
    assert "1 booking falls when you are closed" in editor.get(PAGE).text
    editor.post(f"{PAGE}closed/", {"reference": "K7"})
    assert "because we will be closed" in told(ada)
    assert "when you are closed" not in editor.get(PAGE).text


def test_without_its_operators_a_bot_changes_no_booking(cafe, ada, inn, sign_in):
    inn.bookings.update(bot=cafe)
    page = sign_in(cafe).post(
        "/admin/bots/cafe/bookings/answer/", {"reference": "K7", "status": "confirmed"}, follow=True
    )
    assert "operators for bookings are missing" in page.text
    assert cafe.bookings.get().status == "requested"
