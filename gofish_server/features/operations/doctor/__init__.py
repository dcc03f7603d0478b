"""`gofish doctor`: looking a set-up over, and changing nothing."""
