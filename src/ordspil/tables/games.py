"""The games that a table can run."""

from typing import Annotated

from pydantic import GetPydanticSchema
from pydantic_core import core_schema

from ordspil.backword.game import Backword
from ordspil.game import AnyGame
from ordspil.ordkamp.game import Ordkamp

_ALL: tuple[AnyGame, ...] = (Ordkamp(), Backword())
GAMES = {game.name: game for game in _ALL}

GameName = Annotated[str, GetPydanticSchema(lambda *_: core_schema.literal_schema(list(GAMES)))]
"""Validated and described as a `Literal` of the names."""
