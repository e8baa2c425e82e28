"""The pages under "Review"."""
