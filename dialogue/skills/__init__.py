"""Taught skills, after DAISY: a phrasing triggers cognitive actions, and their result is worded."""
