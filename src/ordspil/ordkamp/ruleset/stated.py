"""The rules that a record or a position states: its differences from the original rules."""

from ordspil.ordkamp.ruleset.limits import BadRules, Flaw
from ordspil.ordkamp.ruleset.model import Ruleset
from ordspil.ordkamp.ruleset.original import ORIGINAL_RULES
from ordspil.ordkamp.ruleset.terms import differing_terms, with_terms


def terms_to_state(ruleset: Ruleset) -> dict[str, str]:
    return differing_terms(ruleset, ORIGINAL_RULES)


class StatedRules:
    """Collects the terms of one text."""

    def __init__(self) -> None:
        self.ruleset: Ruleset | None = None
        self._names: set[str] = set()

    def add(self, name: str, text: str) -> None:
        """Raises BadRules."""
        if name in self._names:
            raise BadRules(Flaw.RULE_REPEATED, name)
        self.ruleset = with_terms(self.ruleset or ORIGINAL_RULES, {name: text})
        self._names.add(name)


def rules_in_force(stated: Ruleset | None, default: Ruleset) -> Ruleset:
    """Stated rules replace the default whole: a mixture would be a game that nobody played."""
    # Where they agree the default is kept, since no text states a name.
    return stated if stated and differing_terms(stated, default) else default
