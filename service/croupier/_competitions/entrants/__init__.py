"""The ways to reach entrants that are not built in, and what happens when one fails."""
