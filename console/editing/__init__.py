"""The editors of knowledge, and what stands beside them: test chat, impact and differences."""
