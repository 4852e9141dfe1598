"""The odds of an attack before its dice are rolled. docs/odds.md gives the method."""
