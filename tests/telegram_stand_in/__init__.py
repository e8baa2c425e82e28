"""A strict stand-in for the Bot API on loopback, and people who use it."""
