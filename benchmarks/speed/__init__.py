"""`make bench`: the real server beside its peers. docs/performance.md has the method."""
