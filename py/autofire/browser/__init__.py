"""The only code that touches JavaScript."""
