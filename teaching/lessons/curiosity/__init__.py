"""Inquisitiveness: the few questions that the bot asks an owner after a lesson."""
