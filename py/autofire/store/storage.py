"""Stored records: each is JSON under a key of its own, so that two tabs seldom write the same."""

from collections.abc import Iterable, Mapping, MutableMapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar, cast, overload

from autofire.core.document import Document, Key
from autofire.core.problems import Unreadable
from autofire.store.ids import new_id
from autofire.store.records import (
    ASIDE,
    DAMAGED,
    DISPLACED,
    FORMAT,
    LOGS,
    MOVED,
    as_text,
    check_record,
    is_newer,
    parse_stamped,
)

# Changes with every write. A tab that finds another value there reads everything again.
# While several records are being written it holds them all, in case the tab dies among them.
REVISION = "revision"

# A record for each key, or None to delete it.
Changes = Mapping[str, Mapping[str, Any] | None]
_Texts = Mapping[str, str | None]
T = TypeVar("T")


def _unfinished_write(revision: str | None) -> _Texts:
    with suppress(Unreadable):
        texts = parse_stamped(revision or "")[0]
        return {key: text for key, text in texts.items() if isinstance(text, str | None)}
    return {}


class Storage:
    """The stored texts, each read when first wanted. `texts` raises OSError if it cannot write."""

    def __init__(self, texts: MutableMapping[str, str], rejected: _Texts | None = None) -> None:
        self._texts = texts
        self._rejected = rejected or {}
        self.revision = texts.get(REVISION)
        # Read as if finished, and finished by our next write: its tab may yet be at work on it.
        self._unfinished = _unfinished_write(self.revision)
        self._read: dict[str, Mapping[str, Any] | None] = {}
        self._keys: set[str] | None = None
        self._listed: dict[str, list[str]] = {}
        if moved := self.under(MOVED):
            from autofire.store.recovery import recover  # most visits never need it

            self._unfinished = {**self._unfinished, **recover(moved, self._text)}
            self._keys, self._listed = None, {}
        self.has_displaced = any(key.startswith(DISPLACED) for key in self._unfinished)
        self.unreadable: set[str] = set()
        # The keys under which a newer Autofire was found to have written. They are left alone.
        self.newer = {REVISION} if is_newer(self.revision or "") else set()
        for key, text in self._rejected.items():
            if text and text == self._text(key):
                self._give_up(key, text)

    def _give_up(self, key: str, text: str) -> None:
        self.unreadable.add(key)
        if is_newer(text):
            self.newer.add(key)

    def _text(self, key: str) -> str | None:
        return self._unfinished[key] if key in self._unfinished else self._texts.get(key)

    def get(self, key: str) -> Mapping[str, Any] | None:
        """Return a record. One that is damaged, or from a newer version, counts as absent."""
        if key not in self._read:
            self._read[key] = None
            if key not in self.unreadable and (text := self._text(key)) is not None:
                try:
                    self._read[key] = self._checked(key, text)
                except Unreadable:
                    self._give_up(key, text)
        return self._read[key]

    def _checked(self, key: str, text: str) -> Document | None:
        raw, written_in = parse_stamped(text)
        if written_in == FORMAT:
            return check_record(key, raw)
        from autofire.store import upgrades  # most visits never need it

        # Some records are upgraded together, and must then be written together.
        older = {key: (raw, written_in)}
        for other in (it for prefix in upgrades.goes_with(key) for it in self.under(prefix)):
            with suppress(Unreadable):
                older[other] = parse_stamped(self._text(other) or "")
        older = {at: it for at, it in older.items() if it[1] < FORMAT}
        newer = upgrades.upgrade(older, lambda at: parse_stamped(self._text(at) or "")[0])
        if len(older) > 1:
            texts = {at: it and as_text(it) for at, it in newer.items()}
            self._unfinished = {**self._unfinished, **cast(_Texts, texts)}
        return None if newer.get(key, raw) is None else check_record(key, newer.get(key))

    def under(self, prefix: str) -> list[str]:
        if self._keys is None:
            self._keys = {*self._texts, *self._unfinished}
            self._keys -= {key for key, text in self._unfinished.items() if text is None}
        if prefix not in self._listed:
            self._listed[prefix] = sorted([key for key in self._keys if key.startswith(prefix)])
        return self._listed[prefix]

    def written_at(self, key: str) -> str:
        try:
            return str(parse_stamped(self._text(key) or "")[0].get("at", ""))
        except Unreadable:
            return ""

    def is_stale(self) -> bool:
        return self._texts.get(REVISION) != self.revision

    def reopen(self, rejecting: Iterable[str] = ()) -> "Storage":
        """Read everything afresh. A rejected record counts as unreadable until it is rewritten."""
        rejected = {key: text for key in rejecting if (text := self._text(key))}
        return Storage(self._texts, {**self._rejected, **rejected})

    def write(self, changes: Changes) -> bool:
        """Write all the changes or none, and say which. A damaged record is moved first."""
        texts: dict[str, str | None] = {}
        for key, record in changes.items():
            if self.get(key) is None and key in self.unreadable:
                texts[f"{DAMAGED}{new_id()}.{key}"] = self._text(key)
            texts[key] = None if record is None else as_text(record)
        if not self._put(texts):
            return False
        self.unreadable -= changes.keys()
        for key, record in changes.items():
            self._read[key] = record
            # The log only grows, and is seldom looked at.
            if key.startswith(LOGS):
                del self._read[key]
        return True

    def _put(self, texts: _Texts) -> bool:
        texts, revision = {**self._unfinished, **texts}, new_id()
        if not self.newer.isdisjoint((REVISION, *texts)):
            return False
        # Deletions first: they may make the room that the rest needs.
        writes = [*sorted(texts.items(), key=lambda it: bool(it[1])), (REVISION, revision)]
        # Where there is no room for the copy, the records alone may still fit.
        is_copied = len(texts) > 1 and self._set_all([(REVISION, as_text(texts)), *writes])
        if not (is_copied or self._set_all(writes)):
            return False
        self.revision, self._unfinished = revision, {}
        return True

    def _set_all(self, writes: Iterable[tuple[str, str | None]]) -> bool:
        earlier: list[tuple[str, str | None]] = []
        try:
            for key, text in writes:
                earlier.append((key, self._texts.get(key)))
                self._set(key, text)
        except OSError:
            for key, text in reversed(earlier):
                with suppress(OSError):
                    self._set(key, text)
            self._keys, self._listed = None, {}
            return False
        return True

    def _set(self, key: str, text: str | None) -> None:
        if text is None:
            self._texts.pop(key, None)
        else:
            self._texts[key] = text
        if self._keys is not None and (key in self._keys) == (text is None):
            self._keys ^= {key}
            self._listed = {it: keys for it, keys in self._listed.items() if not key.startswith(it)}

    def set_aside(self) -> dict[str, str]:
        """Return the text of each record that is not in use, by its key."""
        keys = [*(key for it in ASIDE for key in self.under(it)), *sorted(self.unreadable)]
        return {key: self._text(key) or "" for key in keys}

    def forget_aside(self) -> None:
        """Delete what is set aside, unless a newer Autofire can still use it."""
        if self._put({key: None for key, it in self.set_aside().items() if not is_newer(it)}):
            self.unreadable &= self.newer
            self.has_displaced = False


class Records(NamedTuple):
    """What is stored, with the changes that are not yet."""

    storage: Storage
    changes: Changes = {}

    @overload
    def get(self, key: Key[T]) -> T | None: ...  # type: ignore[overload-overlap]
    @overload
    def get(self, key: str) -> Document | None: ...
    def get(self, key: str) -> Any:
        return self.changes[key] if key in self.changes else self.storage.get(key)

    def under(self, prefix: str) -> list[str]:
        """Return the keys that start so, in order. Some may prove unreadable."""
        stored = self.storage.under(prefix)
        changed = {key: it for key, it in self.changes.items() if key.startswith(prefix)}
        if not changed:
            return stored
        return sorted(key for key in {*stored, *changed} if changed.get(key, True))

    def items(self, prefix: str) -> Iterable[tuple[str, Document]]:
        return ((key, record) for key in self.under(prefix) if (record := self.get(key)))

    def written_at(self, key: str) -> str:
        """Return when a board was written, without checking the rest of it."""
        changed = self.changes.get(key)
        return str(changed["at"]) if changed else self.storage.written_at(key)

    @property
    def mark(self) -> object:
        """A value that differs after any change, stored or not."""
        return self.storage.revision, self.changes

    def put(self, changes: Changes) -> "Records":
        return Records(self.storage, {**self.changes, **changes})

    def flush(self) -> "Records":
        """Write the changes. Those that storage will not take are kept, for the next try."""
        return Records(self.storage) if self.changes and self.storage.write(self.changes) else self


def in_memory() -> Records:
    return Records(Storage({}))
