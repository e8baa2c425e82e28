"""Lessons that go step by step, as in DAISY: each instruction becomes cognitive actions."""
