"""Running bots: people, conversations, queues and channels."""
