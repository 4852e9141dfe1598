"""The editor of one sheet: a fighter's, a newcomer's, the scene's, or something saved."""
