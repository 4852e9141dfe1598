"""What is wrong with a document, and where."""

from collections.abc import Iterable
from typing import NamedTuple


class Problem(NamedTuple):
    """An error or a warning about the field at `path`, such as `attacks.0.bullets`."""

    path: str
    message: str
    minor: bool = False  # a warning that changes nothing, which the page has no room for

    def as_json(self) -> dict[str, str]:
        return {"path": self.path, "message": self.message}


class InputError(ValueError):
    """The error for a document that cannot be read. `problems` has each path and message."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.found = tuple(problems)
        super().__init__(self.found)
        self.problems = [problem.as_json() for problem in self.found]

    def __str__(self) -> str:
        return " ".join(f"{it.path or 'document'}: {it.message}" for it in self.found)


class Unreadable(Exception):
    """The error for one value that cannot be read. Its message is shown beside the field."""


class Report:
    """The problems found while a document is read, so that all are reported at once."""

    def __init__(self) -> None:
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []

    def error(self, path: str, message: str) -> None:
        self.errors.append(Problem(path, message))

    def warn(self, path: str, message: str) -> None:
        self.warnings.append(Problem(path, message))

    def raise_errors(self) -> None:
        if self.errors:
            raise InputError(self.errors)
