"""Queues, ratings, webhooks and erasure: what games sites get beside their sessions."""
