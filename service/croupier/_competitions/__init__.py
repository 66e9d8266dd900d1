"""Tournaments and ladders. Each is a roster of bots, a way of pairing, an archive and ratings."""
