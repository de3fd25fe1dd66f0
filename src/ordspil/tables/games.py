"""The games that a table can run."""

from ordspil.backword.game import Backword
from ordspil.game import AnyGame
from ordspil.ordkamp.game import Ordkamp

_ALL: tuple[AnyGame, ...] = (Ordkamp(), Backword())
GAMES = {game.name: game for game in _ALL}
