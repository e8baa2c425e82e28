"""Looking after a bot: unanswered questions, flags, conversations and the digest."""
