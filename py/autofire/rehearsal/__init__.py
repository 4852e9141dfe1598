"""A fight played to its end many times, by the table's own engine."""
