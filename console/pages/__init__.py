"""Every module in here is imported, and puts its pages on the site by itself."""
