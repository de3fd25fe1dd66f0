"""Why the site turns a request away before any game sees it."""

from dataclasses import dataclass

from ordspil.game import Refusal


@dataclass
class TooLarge(Refusal):
    """The body is over `limit` bytes."""

    limit: int


class TooDeep(Refusal):
    """The body's JSON is nested too deeply."""


class ForeignOrigin(Refusal):
    """Another site's page sent the request."""


@dataclass
class TooManyRequests(Refusal):
    """A quota is used up for the next `seconds`."""

    seconds: int


class TooManyConnections(Refusal):
    """The address, or the server, has all the live connections that it may."""


class NoSuchRoute(Refusal):
    """The API has nothing at this address."""


class WrongMethod(Refusal):
    """The address does not take this method."""


@dataclass
class BadSearch(Refusal):
    """The query is `empty`, is `too_long`, or has a `bad_character`."""

    fault: str


class StorageUnavailable(Refusal):
    """The database is down or full."""


class Overloaded(Refusal):
    """The server has more to do than it can carry."""
