"""What each bot knows: versioned rows, the one way to write them, and files in and out."""
