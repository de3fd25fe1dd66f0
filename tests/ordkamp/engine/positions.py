"""Word lists, rules and positions for the engine's tests."""

from dataclasses import replace
from random import Random

from ordspil.ordkamp.board import Board
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import SIZE, TILE_ORDER, standard
from ordspil.words import Lexicon


def positions_of_game(engine, seed):
    """Each position of a game of self-play."""
    (game,) = engine.self_play([seed], with_turns=True)
    board = Board()
    for turn in game.turns:
        yield Position(engine.ruleset, board, turn.rack)
        board = board.with_tiles(turn.move.tiles)


def made_up_game(seed):
    """Random words and rules over a few letters, so that nearly everything fits somewhere."""
    random = Random(seed)
    letters = random.sample("ABEZÆØÅ", 4)
    lengths = [2] * 8 + [3] * 15 + [*range(4, 10)] * 6 + [*range(10, 16)]
    spelt = sorted({"".join(random.choices(letters, k=length)) for length in lengths})
    common, rude = random.sample(spelt, len(spelt) * 3 // 4), random.sample(spelt, 8)
    words = Lexicon.of(spelt, common, rude, known=spelt[::2])

    bonuses = [""] * 12 + ["2B", "3B", "4B", "2O"]
    counts = dict.fromkeys(TILE_ORDER, 0) | {letter: random.randint(6, 14) for letter in letters}
    ruleset = replace(
        standard(),
        squares=tuple(tuple(random.choices(bonuses, k=SIZE)) for _ in range(SIZE)),
        start=(random.choice([0, 6, 14]), random.choice([0, 9, 14])),
        counts=counts | {"?": random.randint(0, 4)},
        points={letter: random.choice([0, 1, 2, 9, 50]) for letter in TILE_ORDER} | {"?": 0},
        bingo_bonus=random.choice([0, 40, 500]),
        exchange_minimum=random.choice([1, 7]),
    )
    return words, ruleset
