"""Trains the expert's networks from nothing. See docs/bots.md."""
