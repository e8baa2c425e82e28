"""Becoming an owner: invitations, the team and the checklist."""
