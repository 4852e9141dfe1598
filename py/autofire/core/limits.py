"""Sizes past which input is refused, so that no link can hang the page."""

DICE = 100
DIE = 200
ROUNDS = 300
ATTACKS = 30
METRES = 10_000
NUMBER = 1_000
NAME = 80
FIGURE = 60  # characters in a figure as the books print it
TEXT = 10_000  # in any field: room for the longest roll, table or list of names
ROWS = 5000  # in an imported list
DOCUMENT_BYTES = 64 * 1024
FILE_BYTES = 5 * 1024 * 1024

DOCUMENT_TOO_LARGE = "The limit is 64 kB in a document."
FILE_TOO_LARGE = "The limit is 5 MB in an imported file."
TOO_MANY_DICE = f"The limit is {DICE} dice in a roll."
TOO_MANY_ROUNDS = f"The limit is {ROUNDS} rounds in an action."
TOO_MANY_ATTACKS = f"The limit is {ATTACKS} attacks in an action."
