"""A fight is a value, and a command makes the next one, with its events."""
