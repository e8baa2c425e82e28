#!/usr/bin/env python
"""The same command as `whybot`."""

from whybot.cli import main

if __name__ == "__main__":
    main()
