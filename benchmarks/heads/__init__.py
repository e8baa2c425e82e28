"""Rebuilds the classifiers in `language/weights/` from openly licensed data."""
