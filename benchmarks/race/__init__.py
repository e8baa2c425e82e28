"""Whybot against Rasa on one bot, both over HTTP and both storing their turns in SQLite."""
