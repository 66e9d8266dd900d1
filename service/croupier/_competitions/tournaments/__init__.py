"""Tournaments: competitions with a fixed roster and a schedule of games."""
