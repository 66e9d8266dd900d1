"""Trains the built-in bots' networks by self-play. See README.md."""
