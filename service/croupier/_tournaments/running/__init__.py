"""Who plays whom, and where the games are played."""
