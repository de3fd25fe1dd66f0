"""Whole games between two computers. A seed gives two levels the same bag in either order."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial, reduce
from random import Random
from typing import Any, Protocol

from ordspil.game import Context
from ordspil.ordkamp import computer, rules
from ordspil.ordkamp.actions import Action
from ordspil.ordkamp.board import without
from ordspil.ordkamp.computer.rungs import SKILLS
from ordspil.ordkamp.engine import PlayedGame, engine_for
from ordspil.ordkamp.events import Dealt, Exchanged, Played
from ordspil.ordkamp.news import last_play
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import RACK_SIZE, Ruleset
from ordspil.ordkamp.state import State, apply, initial
from ordspil.words import Lexicon


class Chooser(Protocol):
    def __call__(self, position: Position, *, context: Context) -> Action: ...


def uses_self_play(levels: Sequence[str]) -> bool:
    """Whether the engine plays these levels' games in a loop of its own."""
    skills = [SKILLS.get(level) for level in levels]
    flawless = [skill for skill in skills if skill and skill.most_overlooked == 0]
    return len(flawless) == len(levels) and len({skill.vocabulary for skill in flawless}) == 1


def final_scores(
    levels: Sequence[str], words: Lexicon, ruleset: Ruleset, seeds: Iterable[int], seconds: float
) -> Iterator[tuple[int, int]]:
    """The scores of the games that `play` gives, without the cost of their records."""
    if uses_self_play(levels):
        return (game.scores for game in _self_play(levels, words, ruleset, seeds))
    return (play(levels, words, ruleset, seed, seconds).scores for seed in seeds)


def play(
    levels: Sequence[str], words: Lexicon, ruleset: Ruleset, seed: int, seconds: float
) -> State:
    """A finished game with a level in each seat. `seconds` is for each move of `master`."""
    if uses_self_play(levels):
        (game,) = _self_play(levels, words, ruleset, [seed], with_turns=True)
        return _replayed(game, words, ruleset)
    choosers = [partial(computer.choose, level=level, seconds=seconds) for level in levels]
    return play_between(choosers, words, ruleset, seed)


def play_between(choosers: Sequence[Chooser], words: Lexicon, ruleset: Ruleset, seed: int) -> State:
    """A finished game between players of any kind."""
    bag = _Bag(ruleset.tiles, Random(seed))
    context = Context(words, Random(f"players {seed}"))
    state = apply(initial(ruleset), bag.deal())
    while not state.ending:
        seat = state.to_move
        action = choosers[seat](_position(state), context=context)
        state = _after(state, action, bag.next_for(seat), words)
        turn = state.history[-1]
        if isinstance(turn, Played | Exchanged):
            bag.take(seat, len(turn.drawn))
        if isinstance(turn, Exchanged):
            bag.put_back(turn.returned)
    return state


def _self_play(
    levels: Sequence[str],
    words: Lexicon,
    ruleset: Ruleset,
    seeds: Iterable[int],
    *,
    with_turns: bool = False,
) -> Iterator[PlayedGame]:
    first, second = (SKILLS[level] for level in levels)
    greedy = not first.values_leave, not second.values_leave
    engine = engine_for(words, ruleset, first.vocabulary)
    return engine.self_play(seeds, greedy, with_turns=with_turns)


def _position(state: State) -> Position:
    seat = state.to_move
    scores = state.scores[seat], state.scores[1 - seat]
    last = last_play(state.news, against=seat)
    return Position(state.ruleset, state.board, state.racks[seat], "", scores, state.wordless, last)


def _replayed(game: PlayedGame, words: Lexicon, ruleset: Ruleset) -> State:
    """A game from the compiled loop, played again by the readable rules."""
    racks = [turn.rack for turn in game.turns]
    racks += [game.racks[(len(racks) + later) % 2] for later in (0, 1)]
    state = apply(initial(ruleset), Dealt((racks[0], racks[1])))
    for turn, next_rack in zip(game.turns, racks[2:], strict=True):
        drawn = without(next_rack, turn.move.kept)
        state = _after(state, computer.as_action(turn.move), drawn, words)
    return state


def _after(state: State, action: Action, next_tiles: str, words: Lexicon) -> State:
    context = Context(words, _FixedDraws(next_tiles))
    return reduce(apply, rules.decide(state, state.to_move, action, context), state)


class _FixedDraws(Random):
    """A random source that draws the given tiles, in order."""

    def __init__(self, tiles: str) -> None:
        super().__init__(0)
        self._tiles = tiles

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        return list(self._tiles[:k])


class _Bag:
    """A shuffled row of tiles, of which each seat draws from its own end.

    A seat then gets much the same tiles whoever plays it, and swapping the players cancels luck.
    """

    def __init__(self, tiles: str, chance: Random) -> None:
        self._chance = chance
        self._row = "".join(chance.sample(tiles, len(tiles)))

    def deal(self) -> Dealt:
        return Dealt((self.take(0, RACK_SIZE), self.take(1, RACK_SIZE)))

    def next_for(self, seat: int) -> str:
        return self._row[::-1] if seat else self._row

    def take(self, seat: int, count: int) -> str:
        taken = self.next_for(seat)[:count]
        self._row = self._row[: len(self._row) - count] if seat else self._row[count:]
        return taken

    def put_back(self, tiles: str) -> None:
        for tile in tiles:
            place = self._chance.randint(0, len(self._row))
            self._row = self._row[:place] + tile + self._row[place:]
