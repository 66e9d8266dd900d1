"""The web pages of tournaments and ladders."""
