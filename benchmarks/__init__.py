"""Measurements and training, run from a checkout."""
