"""A ruleset in stored JSON: its name and all its terms."""

from dataclasses import replace
from functools import lru_cache
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from ordspil.ordkamp.ruleset.model import Ruleset
from ordspil.ordkamp.ruleset.original import ORIGINAL_RULES
from ordspil.ordkamp.ruleset.terms import terms_of, with_terms


def _dump(ruleset: Ruleset) -> dict[str, str]:
    return {"name": ruleset.name, **terms_of(ruleset)}


def _load(stored: dict[str, str]) -> Ruleset:
    return _shared(**stored)


@lru_cache(maxsize=256)
def _shared(name: str, **terms: str) -> Ruleset:
    """Cached, so that the many games with the same rules hold one object."""
    return with_terms(replace(ORIGINAL_RULES, name=name), terms)


StoredRuleset = Annotated[Ruleset, PlainValidator(_load), PlainSerializer(_dump)]
