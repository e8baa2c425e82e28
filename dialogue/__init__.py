"""The dialogue manager and its engines. No Django and no I/O: decisions are values."""
