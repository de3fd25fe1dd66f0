"""Whole games in which both sides play the best move each turn."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ordspil.ordkamp.board import Board
from ordspil.ordkamp.engine.game.positions import rack_of
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.moves import Move, unpack
from ordspil.ordkamp.engine.simulation.playout import Playout

_SEEDS = 1 << 64


class Turn(NamedTuple):
    seat: int
    rack: str
    move: Move


class PlayedGame(NamedTuple):
    """A game in which seat 0 moved first."""

    scores: tuple[int, int]
    """After the racks are settled."""
    racks: tuple[str, str]
    """What was left on them."""
    turns: tuple[Turn, ...]


def play_games(
    variant: Variant, seeds: Iterable[int], greedy: tuple[bool, bool], *, with_turns: bool
) -> Iterator[PlayedGame]:
    playout = Playout(variant)
    state = playout.state
    for seed in seeds:
        playout.deal(seed % _SEEDS)
        turns = tuple(_turns(playout, greedy)) if with_turns else ()
        playout.finish(*greedy)
        first, second = state.scores
        yield PlayedGame((first, second), (rack_of(state, 0), rack_of(state, 1)), turns)


def _turns(playout: Playout, greedy: tuple[bool, bool]) -> Iterator[Turn]:
    board, state, search = Board(), playout.state, playout.search
    while not state.over:
        seat, rack = state.mover, rack_of(state, state.mover)
        playout.take_turn(greedy[seat])
        move = unpack(board, rack, search.move, search.score, search.equity)
        board = board.with_tiles(move.tiles)
        yield Turn(seat, rack, move)
