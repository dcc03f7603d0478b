"""One folder each. A feature may import `accounts` and `games`, and no other."""
