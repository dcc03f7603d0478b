"""Trains the expert's networks by playing games through the real engine. See docs/bots.md."""
