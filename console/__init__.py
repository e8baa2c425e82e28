"""The admin site and the management API."""
