"""Built-in questions about any catalogue, compiled to ordinary cognitive actions."""
