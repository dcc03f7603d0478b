"""Receipts, records, and checking them with no server. Pure."""
