"""Small talk, the guard and voice, after Genuine² (Rodríguez-Cantelar and others, 2021)."""

FAMILY = "smalltalk"
