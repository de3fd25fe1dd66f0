"""Why a request about a missed move is refused."""

from ordspil.game import Refusal


class NoSuchCard(Refusal):
    """The player has no such card. Its game may have been deleted."""


class StaleCard(Refusal):
    """The request is about another showing of the card than its latest."""
