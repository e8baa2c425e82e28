"""DAISY's cognitive actions: generic steps over a working memory, each of which explains itself."""
