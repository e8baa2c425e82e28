"""Running a bot: making it, connecting it, and who and what may use it."""
