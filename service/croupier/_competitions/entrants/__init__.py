"""Queues, connections and processes of outside bots, which are all bots that are not built in."""
