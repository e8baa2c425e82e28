"""Small talk's effects, look-ups and jobs."""

from dataclasses import asdict

from django.db.models import Min

from bots import attachments, inbox
from bots.effects import Scope, answer, apply
from bots.jobs import JobFailed, job
from bots.models import Conversation, Rating
from bots.smalltalk import speech
from bots.smalltalk.generators import generate
from bots.smalltalk.scores import SCORE_JOB, score_conversation
from bots.wakeups import Work, wake
from dialogue.definitions import Category, Json
from dialogue.messages import Attachment, Message
from dialogue.smalltalk.definitions import MOST_TITLE_LENGTH, Document, SmallTalkSettings
from dialogue.smalltalk.generative import FindGenerators, ModelOnOffer
from dialogue.smalltalk.passages import passages_of
from dialogue.smalltalk.ratings import SaveRating
from dialogue.smalltalk.voice import HasSpeech, TakeAsTyped
from dialogue.snapshot import NAMES, Snapshot, derived
from dialogue.state import VISIT_GAP
from knowledge.files.errors import BadFile
from knowledge.files.prose import read_prose
from knowledge.snapshots import snapshot_of
from language.sounds import SoundIndex


@answer.register
def _find_generators(lookup: FindGenerators, scope: Scope) -> list[ModelOnOffer]:
    return [ModelOnOffer(g.pk, bool(g.address), g.seconds) for g in scope.bot.generators.all()]


@job("generate")
def _generate(conversation: Conversation, request: Json) -> Json:
    """With its timer gone, the guided reply has been sent, and there is no need."""
    if not conversation.inbox.filter(key=request["timer"]).exists():
        return {}
    generators = list(conversation.bot.generators.filter(pk__in=request["models"]))
    results = generate(generators, request["messages"])
    inbox.unsend(conversation.pk, request["timer"])
    return {"results": results}


@apply.register
def _save_rating(effect: SaveRating, scope: Scope) -> None:
    """It is about the visit's turns, and replaces an earlier rating of the same visit."""
    conversation, since = scope.conversation, scope.now - VISIT_GAP
    first = conversation.turns.filter(at__gte=since).aggregate(number=Min("number"))["number"]
    conversation.ratings.filter(at__gte=since).delete()
    Rating.objects.create(
        conversation=conversation,
        first_turn=first or scope.turn,
        last_turn=scope.turn,
        stars=effect.stars,
        at=scope.now,
    )


@job(SCORE_JOB)
def _score(conversation: Conversation, _: Json) -> Json:
    score_conversation(conversation)
    return {}


@job("read_document")
def _read_document(conversation: Conversation, file: Json) -> Json:
    title = file["title"].strip()[:MOST_TITLE_LENGTH]
    attachment = Attachment(file["kind"], file["file"], file["name"], file["size"])
    snapshot = snapshot_of(conversation.bot)
    try:
        text = read_prose(
            attachment.name, attachments.fetch(conversation.bot, attachment), snapshot
        )
    except BadFile as error:
        raise JobFailed(error.cause) from error
    # Stores the passages' vectors now, so that no guest waits for them.
    passages = passages_of(Document(key="new", title=title or "new", text=text), snapshot.pack)
    snapshot.encoder.encode_known([line for passage in passages for line in passage.searched_as])
    return {"title": title, "text": text}


@answer.register
def _has_speech(lookup: HasSpeech, scope: Scope) -> bool:
    return speech.has_speech()


@derived(NAMES, Category.kind)
def _names_by_sound(snapshot: Snapshot) -> SoundIndex:
    items = snapshot.items
    aliases = (name for fields in items.other_fields.values() for name in fields.get("aliases", ()))
    categories = map(str, items.column("category").rows_by_value)
    return SoundIndex([*items.names, *aliases, *categories])


@job("transcribe")
def _transcribe(conversation: Conversation, note: Json) -> Json:
    snapshot = snapshot_of(conversation.bot)
    content = attachments.fetch(conversation.bot, Attachment(**note))
    heard = speech.transcribe(content, snapshot.settings.language[:2].lower())
    text = (
        _names_by_sound(snapshot).corrected(heard.text) if snapshot.pack.has_rules else heard.text
    )
    return {"raw": heard.text, "text": text, "confidence": round(heard.confidence, 3)}


@apply.register
def _take_as_typed(effect: TakeAsTyped, scope: Scope) -> None:
    message = Message(text=effect.text, reply_to=effect.reply_to, spoken=True)
    inbox.add_message(scope.conversation.pk, message)
    wake(Work.DIALOGUE, scope.conversation.pk)


@job("speak")
def _speak(conversation: Conversation, reply: Json) -> Json:
    voice = snapshot_of(conversation.bot).settings_of(SmallTalkSettings).voice
    sound = speech.speak(reply["text"], voice)
    return {"note": asdict(attachments.store(conversation.bot, "voice", "reply.ogg", sound))}
