"""Measures the expert against players that it never trained on. See docs/bots.md."""
