"""Reads words as constraints on a catalogue, and words them back, for every engine."""
