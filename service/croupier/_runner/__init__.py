"""`croupier runner`: builds and plays a ladder's submissions, each in a sandbox."""
