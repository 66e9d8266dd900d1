"""Tournaments: schedules, entrants, results and their statistics."""
