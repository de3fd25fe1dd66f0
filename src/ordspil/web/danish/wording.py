"""What the modules that word refusals and alerts share."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ordspil.game import Refusal
from ordspil.tables.typed_text import appearance

Wording = Mapping[type[Refusal], str | Callable[[Any], str]]
"""For each refusal its message, or a function from the refusal to its message."""

RESERVED_NAMES = r"du|dig|computer(en|\d*)"
"""A pattern for what the site calls the reader and the computers, without spaces or punctuation."""


def person_name(name: str) -> str:
    """Marked as the pages mark it, if it could be taken for the reader or a computer."""
    letters = re.sub(r"[\W_]", "", appearance(name))
    return f"Vennen {name}" if re.fullmatch(RESERVED_NAMES, letters) else name


def list_of(items: Sequence[str]) -> str:
    """A, B og C."""
    return " og ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def counted(count: int, singular: str, plural: str) -> str:
    return f"{count} {singular if count == 1 else plural}"
