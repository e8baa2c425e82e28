"""Advice from argument graphs (Fazzinga, Galassi and Torroni, CLAR 2021)."""
