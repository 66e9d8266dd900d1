"""Sessions: games with seats and tokens, each kept as a log in a store."""
