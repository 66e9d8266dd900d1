"""Counts, ratings and the sequential test."""
