"""Endgames solved the slow way: every line, every pass, by the readable rules."""

from functools import cache, reduce
from math import inf
from random import Random

from ordspil.game import Context
from ordspil.ordkamp import rules
from ordspil.ordkamp.actions import Options, Pass, Play
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import in_order
from ordspil.ordkamp.state import State, apply


def state_of(position):
    racks = position.rack, position.other_rack or position.unseen
    return State(position.ruleset, Options(), "", position.board, racks, wordless=position.wordless)


def after(state, tiles, words):
    action = Play(tiles) if tiles else Pass()
    return reduce(
        apply, rules.decide(state, state.to_move, action, Context(words, Random())), state
    )


def first_move_values(position, words, engines):
    """What each first move gains with best play. `engines` list the moves of each seat."""

    @cache
    def values(board, racks, seat, wordless):
        state = State(position.ruleset, Options(), "", board, racks, (0, 0), seat, wordless)
        found = {}
        for tiles in plays(board, racks[seat], seat):
            then = after(state, tiles, words)
            found[tiles] = then.scores[seat] - then.scores[1 - seat]
            if not then.ending:
                racks_then = tuple(map(in_order, then.racks))
                found[tiles] -= max(
                    values(then.board, racks_then, 1 - seat, then.wordless).values()
                )
        return found

    @cache
    def plays(board, rack, seat):
        moves = engines[seat].moves(Position(position.ruleset, board, rack))
        return {move.tiles for move in moves}

    return values(position.board, state_of(position).racks, 0, position.wordless)


def quick_value(engine, position):
    """The best value, by plain alpha-beta over the engine's lists. The rules are too slow."""
    ruleset = position.ruleset

    @cache
    def moves(board, rack):
        return engine.moves(Position(ruleset, board, rack), greedy=True)

    def value(board, rack, other, wordless, alpha, beta):
        if not other:
            return -2 * ruleset.value(rack)
        if wordless == ruleset.wordless_turn_limit:
            return ruleset.value(other) - ruleset.value(rack)
        for tiles, score, kept in ((m.tiles, m.score, m.kept) for m in moves(board, rack)):
            then = board.with_tiles(tiles), other, kept, 0 if tiles else wordless + 1
            alpha = max(alpha, score - value(*then, score - beta, score - alpha))
            if alpha >= beta:
                break
        return alpha

    return value(position.board, *state_of(position).racks, position.wordless, -inf, inf)
