import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied, ValidationError

from bots.models import Job
from bots.smalltalk.generators import local_model, set_generator
from bots.turns import drain
from tests.chat import Chat

GOOD = "Old westerns and other classic movies have a wonderful pace. Which film first drew you in?"
SMALLEST = "HuggingFaceTB/SmolLM2-135M-Instruct"


class Completions(BaseHTTPRequestHandler):
    """An OpenAI-compatible server, which says for each model what the test tells it to."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request | {"key": self.headers["Authorization"]})
        reply = self.server.replies[request["model"]]
        if callable(reply):
            reply = reply()
        self.send_response(reply if isinstance(reply, int) else 200)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": {"content": reply}}]}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Completions) as running:
        running.requests, running.replies = [], {}
        threading.Thread(target=running.serve_forever, args=(0.01,)).start()
        yield running
        running.shutdown()


@pytest.fixture
def talker(make_bot, server):
    """A guest of a bot whose models give these replies."""

    def make(bundle="", seconds=10, **replies):
        bot, address = make_bot(bundle), f"http://127.0.0.1:{server.server_port}/v1"
        server.replies |= replies
        for model in replies:
            set_generator(bot, None, model, address, "secret", seconds)
        return Chat(bot)

    return make


def lost(guest):
    return {entry["generator"]: entry.get("lost") for entry in guest.turns[-1].trace["replies"]}


def test_a_generated_reply_gets_persona_history_and_passages_and_is_labelled(talker, server):
    documents = "documents: [{key: a, title: Films, text: Westerns were shot in Spain.}]"
    guest = talker(documents, good=GOOD)
    guest.say("hello")
    assert guest.say("I love western films").text == ""
    assert Job.objects.get().queue == "generating"
    [reply] = guest.pushed()
    assert reply.text.startswith(GOOD) and "AI model (good)" in reply.text
    [request] = server.requests
    system, *history = (message["content"] for message in request["messages"])
    assert "WALL-E" in system and "shot in Spain" in system and history[0] == "hello"
    assert request["key"] == "Bearer secret"
    assert guest.wait(minutes=1) == []


def test_the_filter_throws_out_what_a_model_may_not_say(talker):
    guest = talker(
        rude="Films are for idiots, you moron.",
        price="A film night is only £5.",
        nuts="Film popcorn contains no nuts.",
        shop="We show films every Friday.",
        liar="My favourite film is Alien.",
        broken=500,
        null=None,
    )
    guest.say("I love films")
    assert guest.pushed()[0].source != "generated"
    assert lost(guest).items() >= {
        ("rude", "offensive"),
        ("price", "claims a price"),
        ("nuts", "speaks for the business"),
        ("shop", "speaks for the business"),
        ("liar", "departs from the persona"),
        ("broken", "failed with status 500"),
    }


def test_models_run_side_by_side(talker):
    both = threading.Barrier(2, timeout=5)

    def meet():
        both.wait()
        return GOOD

    guest = talker(one=meet, two=meet)
    guest.say("I love western films")
    assert guest.pushed()[0].source == "generated"


def test_past_the_deadline_the_guided_reply_goes_out(talker):
    released = threading.Event()
    guest = talker(seconds=0.2, slow=lambda: released.wait(10) and GOOD)
    guest.say("I love films")
    assert guest.pushed()[0].text and lost(guest)["slow"] == "missed the deadline"
    released.set()


def test_with_no_worker_for_the_job_the_guided_reply_goes_out_once(talker, server):
    guest = talker(good=GOOD)
    guest.say("I love films")
    drain(guest.conversation.pk, guest.now.replace(minute=1))
    assert len(guest.pushed()) == 1 and server.requests == []


def test_a_guest_who_has_moved_on_gets_no_late_reply(talker):
    guest = talker(good=GOOD)
    guest.say("I love films")
    guest.say("thanks")
    assert guest.pushed() == []


def test_questions_persona_and_health_never_reach_a_server(talker, server):
    guest = talker(good=GOOD)
    for text in ("do you have parking?", "what is your favourite film?", "I have asthma"):
        guest.say(text)
        guest.pushed()
    assert server.requests == []
    guest.say("I love films")
    guest.pushed()
    assert len(server.requests) == 1 and "asthma" not in json.dumps(server.requests)


def test_only_a_superuser_sets_a_generator(make_bot):
    bot = make_bot()
    with pytest.raises(PermissionDenied):
        set_generator(bot, User(is_staff=True), "any")
    with pytest.raises(ValidationError, match="http or https"):
        set_generator(bot, User(is_superuser=True), "any", "example.org/v1")


def test_a_local_model_writes_a_candidate(make_bot):
    pytest.importorskip("transformers", reason="needs the models extra")
    guest = Chat(make_bot())
    set_generator(guest.bot, None, SMALLEST, seconds=60)
    local_model(SMALLEST)
    guest.say("I love films")
    assert guest.pushed()[0].text
    written = [e for e in guest.turns[-1].trace["replies"] if e["generator"] == SMALLEST]
    assert len(written[0]["text"].split()) > 2
