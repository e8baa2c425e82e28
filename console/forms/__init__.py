"""Forms derived from definitions: nested values as plain inputs, with no JSON to type."""
