"""A dictionary that cannot change, so that states stay immutable and hashable."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NoReturn, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class FrozenDict(dict[K, V]):
    """Prints and serialises as a plain dict, which `types.MappingProxyType` does not."""

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("This mapping is read-only.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)

    @staticmethod
    def each(keys: Iterable[K], value: V) -> FrozenDict[K, V]:
        return FrozenDict(dict.fromkeys(keys, value))

    def put(self, key: K, value: V) -> FrozenDict[K, V]:
        return FrozenDict({**self, key: value})

    def only(self, *keys: K) -> FrozenDict[K, V]:
        return FrozenDict({key: value for key, value in self.items() if key in keys})

    def drop(self, *keys: K) -> FrozenDict[K, V]:
        return FrozenDict({key: value for key, value in self.items() if key not in keys})
