"""Turns the bytes of each kind of file into sheets."""
