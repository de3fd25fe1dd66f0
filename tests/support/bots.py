"""Plays a person's seat in either game, knowing only its view as JSON."""

from ordspil.backword import computer as backword_computer
from ordspil.ordkamp.board import Board
from ordspil.ordkamp.computer import tip
from ordspil.ordkamp.engine import KNOWN
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.words import ALPHABET, builtin


def next_action(view, chance):
    """A legal action for a seat that the game waits for."""
    return _ordkamp(view) if view["game"] == "ordkamp" else _backword(view, chance)


def _ordkamp(view):
    position = Position(standard(), Board(tuple(view["board"])), view["rack"])
    hint = tip.hint(position, builtin(), KNOWN)
    return {"type": "play", "tiles": list(map(list, hint.tiles))} if hint else {"type": "pass"}


def _backword(view, chance):
    if view["phase"] == "laying":
        word = backword_computer.hint(view["hand"], builtin()) or view["hand"][:2]
        return {"type": "lay", "word": word}
    if view["phase"] == "voting":
        return {"type": "vote", "accept": True}
    word = view["word"]
    hidden = word["length"] - len(word["turned"])
    guess = "".join(chance.choices(ALPHABET, k=hidden)) + word["turned"]
    if chance.random() < 0.3 and guess not in word["wrong"]:
        return {"type": "guess", "word": guess}
    return {"type": "wait"}
