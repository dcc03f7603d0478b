"""The routes, with the shapes of what they take and give."""
