"""Lessons: an owner teaches skills in the chat, sees each before it counts, and can undo it."""
