"""Reads a sheet as items, or as questions and answers."""
