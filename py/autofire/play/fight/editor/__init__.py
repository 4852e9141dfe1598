"""The editor of one character: a fighter's, a newcomer's, the scene's, or something saved."""
