"""Sends updates through a real installation while its parts are killed, then audits the result.

Half of the chats belong to a bot that polls, and half to one with a webhook. Some book a table,
one on each bot teaches, and the rest ask for numbered echoes.
"""

import json
import random
import signal
import sqlite3
import threading
import time
from collections import Counter, defaultdict
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import count, islice, pairwise

import httpx
import psycopg
from redis import Redis, RedisError

from tests.servers import wait_for
from tests.telegram_stand_in.account import Trouble
from tests.telegram_stand_in.people import User
from tests.telegram_stand_in.rules import ApiError

ECHO = """
skills:
  - {key: echo, inputs: echo <number>, slots: {number: {number: true}}, outputs: Echo <number>}
"""
PROBE = 1
OWNER = 2
TROUBLES = {
    0.01: Trouble(ApiError(429, "Too Many Requests", retry_after=1)),
    0.02: Trouble(ApiError(500, "Internal Server Error")),
    0.023: Trouble(ApiError(403, "Forbidden: bot was blocked by the user")),
    0.028: Trouble(silence=3),
}


@dataclass
class Report:
    faults: Counter = field(default_factory=Counter)
    silences: list = field(default_factory=list)
    caught_up: list = field(default_factory=list)
    figures: dict = field(default_factory=dict)
    violations: list = field(default_factory=list)

    def require(self, condition, violation):
        if not condition:
            self.violations.append(violation)


def script(chat):
    if chat == OWNER:
        for number in count():
            yield from (
                f"when someone asks 'secret {number}?', say 'Kept number {number}000'",
                "yes",
            )
    if chat % 10 == 3:
        yield f"table for 2 in {3 + chat // 10} days at 7pm"
        yield from ("Ann Lee", "07700 900123", "none", "yes")
    yield from (f"echo {number}" for number in count())


class Harness:
    def __init__(self, installation, stand_in, chats, seed, postgres=None, redis=None):
        self.installation, self.postgres, self.redis = installation, postgres, redis
        self.random, self.report = random.Random(seed), Report()
        self.accounts = [stand_in.new_account(), stand_in.new_account()]
        self.guests = [
            (User(account, chat), script(chat))
            for account in self.accounts
            for chat in range(OWNER, OWNER + chats // 2)
        ]
        self.probes = [User(account, PROBE) for account in self.accounts]
        self.said, self.posting = defaultdict(list), True
        self._set_up()
        for account in self.accounts:
            account.trouble_for = self._trouble

    def _set_up(self):
        site = self.installation
        site.environment["TELEGRAM_READ_TIMEOUT"] = "2"
        if self.postgres:
            site.environment |= {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}
        (site.home / "echo.yaml").write_text(ECHO)
        for key, account, options in zip("ab", self.accounts, ([], ["--webhook"]), strict=True):
            site.run("load", key, site.home / "echo.yaml", "--example", "restaurant")
            linked = site.run("connect", key, *options, given=account.token, WHYBOT_URL=site.url)
            self._send(User(account, OWNER), f"/start {linked.stdout.split('=')[-1].strip()}")
            self._send(User(account, OWNER), "cancel")
        if self.postgres:
            self.processes = [site.serve("--web-only"), site.start("poll")]
            self.processes += [site.start("worker", queue) for queue in ("dialogue", "sending")]
        else:
            self.processes = [site.serve()]
        threading.Thread(target=self._post_webhooks, daemon=True).start()
        self._probe()

    def _trouble(self, arguments):
        draw = 1 if arguments["chat_id"] == PROBE else self.random.random()
        return next((trouble for below, trouble in TROUBLES.items() if draw < below), Trouble())

    def _post_webhooks(self):
        """As Telegram does: each update again and again until it gets a 200."""
        account = self.accounts[1]
        headers = {"X-Telegram-Bot-Api-Secret-Token": account.webhook["secret_token"]}
        with httpx.Client(headers=headers, trust_env=False, timeout=10) as client:
            while self.posting:
                with suppress(httpx.HTTPError, IndexError):
                    if client.post(account.webhook["url"], json=account.updates[0]).is_success:
                        account.updates.pop(0)
                        continue
                time.sleep(0.05)

    def _send(self, user, text):
        update = user.send(text)
        self.said[user.account.id, str(user.chat["id"])].append(text)
        if self.random.random() < 0.05:
            user.account.push_again(update)

    def _traffic(self, updates):
        for _ in range(updates):
            user, lines = self.random.choice(self.guests)
            self._send(user, next(lines))

    def _probe(self):
        """Waits until both bots have answered a new message."""
        number = len(self.said[self.accounts[0].id, str(PROBE)])
        for probe in self.probes:
            self._send(probe, f"echo {number}")
        for probe in self.probes:
            answered = lambda probe=probe: f"Echo {number}" in (s.text for s in probe.received)  # noqa: E731
            probe.account.wait_until(answered, 180)

    def _time_recovery(self):
        """The new message waits behind a backlog. Meanwhile, how long does a bot say nothing?"""
        started = time.monotonic()
        self._probe()
        self.report.caught_up.append(time.monotonic() - started)
        replies = ([s.at for s in account.sent if s.at > started] for account in self.accounts)
        gaps = (b - a for times in replies for a, b in pairwise([started, *times]))
        self.report.silences.append(max(gaps))

    def _kill(self):
        process = self.random.choice(self.processes)
        process.kill()
        process.start()

    def _restart_redis(self):
        self.redis.kill()
        time.sleep(1)
        self.redis.start()

    def _flush_redis(self):
        with suppress(RedisError):
            Redis.from_url(self.redis.url).flushall()

    def _freeze_redis(self):
        self.redis.signal_all(signal.SIGSTOP)
        time.sleep(4)
        self.redis.signal_all(signal.SIGCONT)

    def _restart_postgres(self):
        self.postgres.crash()
        self.postgres.start()

    def run(self, updates, kills):
        faults = [self._kill] * kills
        if self.postgres:
            others = [
                self._restart_redis,
                self._flush_redis,
                self._freeze_redis,
                self._restart_postgres,
            ]
            faults += others * max(1, kills // 25)
        self.random.shuffle(faults)
        each = updates // len(faults)
        self._traffic(updates % len(faults))
        for fault in faults:
            self._traffic(each)
            time.sleep(self.random.uniform(0.1, 1.5))
            fault()
            self.report.faults[fault.__name__.strip("_")] += 1
            self._time_recovery()
        self._probe()
        wait_for(self._is_idle, 300, "the queues to empty")
        self.posting = False
        self._audit_turns()
        self._audit_sends()
        self._audit_pace()
        return self.report

    def _query(self, sql):
        path = self.installation.home / "whybot.sqlite3"
        opened = psycopg.connect(self.postgres.url) if self.postgres else sqlite3.connect(path, 20)
        with closing(opened) as database:
            return database.execute(sql).fetchall()

    def _is_idle(self):
        time.sleep(0.5)
        return not self._query(
            "SELECT 1 FROM bots_inboxitem WHERE not_before IS NULL UNION ALL"
            " SELECT 1 FROM bots_outboxitem WHERE status NOT IN ('sent', 'failed')"
        )

    def _audit_turns(self):
        heard, learned, requested = defaultdict(list), 0, 0
        for bot, chat, message, reply, source in self._query(
            "SELECT telegram_id, chat, stored_message, reply_text, source FROM bots_turn t"
            " JOIN bots_conversation c ON c.id = conversation_id"
            " JOIN bots_telegrambot b ON b.bot_id = t.bot_id WHERE NOT pushed ORDER BY number"
        ):
            heard[bot, chat].append(json.loads(message)["text"])
            learned += reply.startswith("Learned")
            requested += reply.startswith("I have sent your request")
            self.report.require(source != "failed", f"a turn failed in chat {chat}")
        for chat, texts in self.said.items():
            self.report.require(heard[chat] == texts, f"chat {chat} has other turns than messages")

        def yeses(is_theirs):
            return sum(
                texts.count("yes") for (_, chat), texts in self.said.items() if is_theirs(int(chat))
            )

        [(bookings,)] = self._query("SELECT count(*) FROM bots_booking")
        [(lessons,)] = self._query("SELECT count(*) FROM knowledge_version WHERE number > 1")
        self.report.require(bookings == requested == yeses(lambda chat: chat != OWNER), "bookings")
        self.report.require(lessons == learned == yeses(lambda chat: chat == OWNER), "lessons")
        turns = sum(map(len, heard.values()))
        self.report.figures |= {"turns": turns, "bookings": bookings, "lessons": lessons}

    def _audit_sends(self):
        delivered = {(a.id, sent.message_id): sent for a in self.accounts for sent in a.sent}
        may_repeat, latest, figures = Counter(), Counter(), Counter()
        for bot, chat, payload, status, outside_id, fates, error in self._query(
            "SELECT telegram_id, chat, payload, status, outside_id, unknown_fates, o.error"
            " FROM bots_outboxitem o JOIN bots_telegrambot b ON b.bot_id = o.bot_id"
            " WHERE method != 'setMyCommands' ORDER BY o.id"
        ):
            text = json.loads(payload).get("text", "")
            figures[status] += 1
            may_repeat[bot, chat, text] += fates
            self.report.require(fates + (status == "sent") <= 2, "a send was made three times")
            if status == "sent":
                arrived = delivered.pop((bot, outside_id), None)
                self.report.require(arrived and arrived.text == text, "a sent reply never came")
                self.report.require(outside_id > latest[bot, chat], f"chat {chat} is out of order")
                latest[bot, chat] = outside_id
            else:
                self.report.require("blocked" in error or fates == 2, f"given up: {error}")
        extra = Counter((bot, str(sent.chat_id), sent.text) for (bot, _), sent in delivered.items())
        self.report.require(not extra - may_repeat, "a send of known fate was repeated")
        [(unsent,)] = self._query(
            "SELECT count(*) FROM bots_turn t WHERE reply_text != ''"
            " AND NOT EXISTS (SELECT 1 FROM bots_outboxitem WHERE turn_id = t.id)"
        )
        self.report.require(not unsent, "a reply never reached the outbox")
        self.report.figures |= {**figures, "delivered with unknown fate": extra.total()}

    def _audit_pace(self):
        def most_within(seconds, times):
            return max(
                sum(t - start < seconds for t in islice(times, at, at + 99))
                for at, start in enumerate(times)
            )

        by_chat = defaultdict(list)
        for account in self.accounts:
            for sent in account.sent:
                by_chat[account.id, sent.chat_id].append(sent.at)
        a_second = max(most_within(1, [sent.at for sent in a.sent]) for a in self.accounts)
        in_a_chat = max(most_within(10, times) for times in by_chat.values())
        self.report.require(a_second <= 30 and in_a_chat <= 13, "a send limit was broken")
        self.report.figures |= {"most a second": a_second, "most in a chat in 10 s": in_a_chat}
