"""Small talk's slow work (generators, speech, scores), and what the console asks of it."""
