"""What the modules that word refusals share."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ordspil.game import Refusal

Wording = Mapping[type[Refusal], str | Callable[[Any], str]]
"""For each refusal its message, or a function from the refusal to its message."""


def list_of(items: Sequence[str]) -> str:
    """A, B og C."""
    return " og ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def counted(count: int, singular: str, plural: str) -> str:
    return f"{count} {singular if count == 1 else plural}"
