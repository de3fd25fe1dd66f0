"""What is slow to make from a word list, such as an index, kept for the two lists last used.

A server plays with one list while it prepares the next, and then forgets the first.
"""

from collections.abc import Callable
from threading import Condition
from typing import Any, Concatenate, ParamSpec, TypeVar

from cachetools import LRUCache, cached

from ordspil.words.lexicon import Lexicon

Rest = ParamSpec("Rest")
Made = TypeVar("Made")

_caches: list[tuple[LRUCache[str, Any], Condition]] = []


def per_list(
    make: Callable[Concatenate[Lexicon, Rest], Made],
) -> Callable[Concatenate[Lexicon, Rest], Made]:
    """Threads that want the same list share one call. Only the list decides what is made."""
    cache, condition = LRUCache[str, Any](maxsize=2), Condition()
    _caches.append((cache, condition))
    return cached(cache, key=_fingerprint, condition=condition)(make)


def forget(fingerprint: str) -> None:
    """Let go of all that was made from a list. One who still uses a part keeps that part."""
    for cache, condition in _caches:
        with condition:
            cache.pop(fingerprint, None)


def _fingerprint(words: Lexicon, *_: object, **__: object) -> str:
    return words.fingerprint
