"""Ladders: competitions without an end, in which bots come, go and change."""
