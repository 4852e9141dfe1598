"""The players' window, and the game master's controls for it."""
