"""A guest asks for a person, and the team answers through the bot."""
