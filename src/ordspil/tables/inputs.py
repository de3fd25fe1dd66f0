"""Turning a request's JSON into a game's own actions, drafts and options."""

from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from ordspil.tables.refusals import MalformedRequest

T = TypeVar("T")


def parsed(adapter: TypeAdapter[T], json: object, name: str) -> T:
    """`name` says where in the request the JSON stood."""
    try:
        return adapter.validate_python(json)
    except ValidationError as error:
        first = error.errors()[0]
        raise MalformedRequest.at((name, *first["loc"]), first["type"]) from error
