"""Text to meaning. Nothing here knows about Django or about dialogue."""
