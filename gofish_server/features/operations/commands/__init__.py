"""`gofish db` and `gofish key`."""
