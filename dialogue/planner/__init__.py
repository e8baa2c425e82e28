"""A reactive planner after APE. It knows no domain: operators and relations are a bot's data."""
