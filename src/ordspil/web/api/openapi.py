"""The OpenAPI description, completed with the types that each game defines for itself.

A route declares `View`, `Hint` or `Invitation`, and here each becomes a choice between the games.
A game's types get its name in front, as in `OrdkampView`.
"""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import RootModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from ordspil.game import AnyGame
from ordspil.tables.games import GAMES
from ordspil.tables.views import TableView

Schema = dict[str, Any]

_SCHEMAS = "#/components/schemas/"
_EVENTS_FROM = {"type": "integer", "description": "How many events are left out, if it was asked."}


class View(RootModel[TableView]):
    """All that one seat may know of a table: the fields of `TableView`, and the game's own."""


class Hint(RootModel[Any]):
    """A suggested move."""


def describe(app: FastAPI) -> Schema:
    if app.openapi_schema is None:
        description = get_openapi(title=app.title, version=app.version, routes=app.routes)
        _add_games(description["components"]["schemas"])
        app.openapi_schema = description
    return app.openapi_schema


def _add_games(schemas: dict[str, Schema]) -> None:
    invitation = schemas["Invitation"]
    for game in GAMES.values():
        schemas.update(_types_of(game, schemas["TableView"], invitation))
    for name in ("View", "Hint", "Invitation"):
        of_games = [_prefix(game) + name for game in GAMES.values()]
        schemas[name] = {
            "description": schemas[name]["description"],
            "anyOf": [{"$ref": _SCHEMAS + each} for each in of_games if each in schemas],
        }


def _types_of(game: AnyGame, table_view: Schema, invitation: Schema) -> dict[str, Schema]:
    prefix = _prefix(game)
    types: dict[str, Schema] = {}

    def add(name: str, adapter: TypeAdapter[Any]) -> Schema:
        types[name] = adapter.json_schema(
            mode="serialization",
            ref_template=_SCHEMAS + prefix + "{model}",
            schema_generator=_ReplySchema,
        )
        types.update(types[name].pop("$defs", {}))
        return {"$ref": _SCHEMAS + prefix + name}

    if game.hints:
        add("Hint", game.hints)
    fields = {
        "game": {"const": game.name, "type": "string"},
        "options": add("Options", game.options),
    }
    types["Invitation"] = _with_fields(invitation, {**fields, "view": add("OwnView", game.views)})
    types["View"] = _joined(types["OwnView"], _with_fields(table_view, fields))
    types["View"]["properties"]["events_from"] = _EVENTS_FROM
    return {prefix + name: schema | {"title": prefix + name} for name, schema in types.items()}


def _with_fields(schema: Schema, fields: dict[str, Schema]) -> Schema:
    return schema | {"properties": schema["properties"] | fields}


def _joined(first: Schema, second: Schema) -> Schema:
    """An object with the fields of both. Where both have one, it is the second's."""
    return {
        "type": "object",
        "properties": first["properties"] | second["properties"],
        "required": list(dict.fromkeys(first["required"] + second["required"])),
    }


def _prefix(game: AnyGame) -> str:
    return game.name.capitalize()


class _ReplySchema(GenerateJsonSchema):
    def field_is_required(self, field: Any, total: bool) -> bool:
        """A reply holds a field even when it has its default value."""
        return field.get("serialization_exclude_if") is None
