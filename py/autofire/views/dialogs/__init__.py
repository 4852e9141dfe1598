"""The dialogs of a game night, which are the same in every game."""
