"""What features stand on. It knows none of them."""
