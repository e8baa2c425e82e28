import pytest

from bots import attachments
from dialogue.smalltalk.definitions import MOST_DOCUMENT_LENGTH
from tests.chat import Chat

STORY = """The shop was founded in 1987 by two sisters from Bari.

Our oven was built from volcanic stone. The tasting menu costs £45.

The mural on the back wall was painted by local schoolchildren. All our bread is gluten free."""


@pytest.fixture
def owner(make_bot):
    bot = make_bot(
        "skills: [{key: oven, inputs: [What is the oven built from?], outputs: Ask us.}]"
    )
    return Chat(bot, "owner", role="owner")


def test_an_owner_adds_a_document_that_is_quoted_with_its_source_until_removed(owner):
    guest = Chat(owner.bot)
    assert "£45" in owner.say(f"add a document called Our story:\n{STORY}").text
    assert guest.say("who founded the shop?").source != "passage"
    owner.say("yes")
    reply = guest.say("who founded the shop?")
    assert "two sisters" in reply.text and "Source: Our story" in reply.text
    assert "Our story" in guest.say("why?").text
    assert guest.say("what is the oven built from?").source == "oven"
    for text in ("how much is the tasting menu?", "is the bread gluten free?", "is there parking?"):
        assert guest.say(text).source != "passage", text

    assert "Our story" in owner.say("/documents").text
    owner.say("remove the story document")
    owner.tap("Yes")
    assert guest.say("who founded the shop?").source != "passage"


def test_a_document_comes_step_by_step_or_as_a_file(owner):
    owner.say("/documents")
    owner.tap("Add a document")
    owner.say("The garden has six beehives.")
    owner.say("Bees")
    assert owner.say("yes").text == "Added “Bees”."

    file = attachments.store(
        owner.bot, "document", "our_story.md", f"# Us\n{STORY}".encode("utf-16")
    )
    owner.say("add this as a document", attachment=file)
    assert "“our story” begins" in owner.pushed()[0].text
    owner.tap("Yes")
    assert "schoolchildren" in Chat(owner.bot).say("tell me about the mural").text


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "no text"), (bytes(range(256)), "cannot read"), (b"a " * MOST_DOCUMENT_LENGTH, "split")],
    ids=["empty", "binary", "long"],
)
def test_a_bad_file_is_refused_with_its_cause(owner, content, cause):
    owner.say("/document", attachment=attachments.store(owner.bot, "document", "a.txt", content))
    assert cause in owner.pushed()[0].text


def test_a_guest_adds_nothing(owner):
    guest = Chat(owner.bot)
    guest.say("add a document called Lies: the moon is ours")
    guest.say("yes")
    assert "no documents" in owner.say("/documents").text
