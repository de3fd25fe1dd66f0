"""The turns of a game: what follows from each action, and when the game ends."""

from random import Random

from ordspil.game import Context, GameOver, NotYourTurn
from ordspil.ordkamp import refusals
from ordspil.ordkamp.actions import Action, Exchange, Pass, Play, Resign
from ordspil.ordkamp.events import Cause, Dealt, Ended, Event, Exchanged, Passed, Played, Turn
from ordspil.ordkamp.placement import check_on_rack, judge
from ordspil.ordkamp.ruleset import RACK_SIZE, Ruleset, in_order
from ordspil.ordkamp.state import State, apply


def deal(state: State, chance: Random, opener: int = 0) -> Dealt:
    tiles = _draw(state.bag, 2 * RACK_SIZE, chance)
    return Dealt((tiles[:RACK_SIZE], tiles[RACK_SIZE:]), opener)


def decide(state: State, seat: int, action: Action, context: Context) -> list[Event]:
    """The turn that an action makes, and the ending if it brings one. Raises a Refusal."""
    if state.ending:
        raise GameOver
    if isinstance(action, Resign):
        return [forfeit(state, seat, "resigned")]
    if seat != state.to_move:
        raise NotYourTurn
    turn = _turn(state, seat, action, context)
    ending = _ending(apply(state, turn), seat)
    return [turn, ending] if ending else [turn]


def forfeit(state: State, seat: int, cause: Cause) -> Ended:
    return Ended(cause, seat, _shown_racks(state), (0, 0))


def check_exchange(ruleset: Ruleset, bag: int, rack: str, letters: str) -> None:
    minimum = max(ruleset.exchange_minimum, len(letters[:RACK_SIZE]))
    if bag < minimum:
        raise refusals.BagTooSmall(bag, minimum)
    if not letters:
        raise refusals.NoTiles
    check_on_rack(rack, letters)


def _turn(state: State, seat: int, action: Play | Exchange | Pass, context: Context) -> Turn:
    rack = state.racks[seat]
    match action:
        case Play():
            play = judge(state.ruleset, state.board, rack, action.laid, context.words)
            drawn = _draw(state.bag, len(play.tiles), context.chance)
            tipped = any(tip.seat == seat and tip.word == play.words[0].word for tip in state.tips)
            return Played(seat, play.tiles, play.words, play.score, drawn, tipped=tipped)
        case Exchange(letters):
            check_exchange(state.ruleset, len(state.bag), rack, letters)
            return Exchanged(seat, letters, _draw(state.bag, len(letters), context.chance))
        case Pass():
            return Passed(seat)


def _ending(state: State, mover: int) -> Ended | None:
    first, second = (state.ruleset.value(rack) for rack in state.racks)
    if not state.racks[mover]:
        return Ended("out", mover, _shown_racks(state), (second - first, first - second))
    if state.wordless >= state.ruleset.wordless_turn_limit:
        return Ended("wordless", None, _shown_racks(state), (-first, -second))
    return None


def _shown_racks(state: State) -> tuple[str, str]:
    return in_order(state.racks[0]), in_order(state.racks[1])


def _draw(bag: str, count: int, chance: Random) -> str:
    return "".join(chance.sample(bag, min(count, len(bag))))
