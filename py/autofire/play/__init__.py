"""The page's state, and the moves that make a new one. No HTML, and no browser."""
