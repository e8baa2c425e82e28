"""The management API. docs/api.md describes it."""
