"""Telling players, through their webhooks, that a game needs them."""
