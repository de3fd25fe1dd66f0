from dataclasses import replace
from math import inf
from random import Random

import pytest

from ordspil.errors import BadInput
from ordspil.ordkamp.board import Board
from ordspil.ordkamp.engine import ALL, COMMON, COMPILED, engine_for
from ordspil.ordkamp.engine.endgame import solving
from ordspil.ordkamp.engine.endgame.negamax import Negamax
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.words import Lexicon, builtin
from tests.ordkamp.engine.minimax import after, first_move_values, quick_value, state_of
from tests.ordkamp.engine.positions import positions_of_game
from tests.support.ordkamp import across, board_with, endgame_at

# A search returns as soon as it is exact, so this is only spent if something is wrong.
AMPLE = 120


@pytest.fixture(autouse=True)
def modest_tables(monkeypatch):
    """Those of a long search take longer to allocate than these searches take to run."""
    monkeypatch.setattr(solving, "_LARGE_TABLES", 1 << 16)


def made_up_endgame(seed):
    """Few words over few letters, so that tiles get stuck, and blocks and passes matter."""
    random = Random(seed)
    spelt = sorted({"".join(random.choices("AEZØ", k=k)) for k in [2] * 4 + [3] * 8 + [4] * 10})
    words = Lexicon.of(spelt, random.sample(spelt, len(spelt) * 2 // 3))
    board = board_with(across(random.choice([0, 7]), random.choice([0, 5]), random.choice(spelt)))
    tiles = "".join(random.choices("AAEEZZØØX?", k=5))
    split = random.randint(1, 4)
    limit = random.choice([1, 2, 3, 6, 6])
    position = endgame_at(board, tiles[:split], tiles[split:], wordless_turn_limit=limit)
    return words, replace(position, wordless=random.randrange(limit))


def assert_line_gives_spread(position, solution, words):
    state = state_of(position)
    for move in solution.line:
        state = after(state, move.tiles, words)
    assert state.ending
    assert state.scores[0] - state.scores[1] == solution.spread


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(50 if COMPILED else 8))
def test_the_search_agrees_with_plain_minimax(seed):
    words, position = made_up_endgame(seed)
    own = engine_for(words, position.ruleset, COMMON if seed % 2 else ALL)
    other = engine_for(words, position.ruleset)
    values = first_move_values(position, words, (own, other))

    solution = own.solve(position, AMPLE, other)
    assert solution.exact
    assert solution.spread == values[solution.line[0].tiles] == max(values.values())
    assert_line_gives_spread(position, solution, words)

    best = own.best_solutions(position, 4, AMPLE, other)
    ranked = [value for tiles, value in values.items() if tiles or not solution.line[0].tiles]
    assert [one.spread for one in best] == sorted(ranked, reverse=True)[:4]
    assert all(one.exact and one.spread == values[one.line[0].tiles] for one in best)
    assert len({one.line[0] for one in best}) == len(best)

    for tiles in {(), min(values, key=values.get)}:
        forced = own.solve_after(position, tiles, AMPLE, other)
        assert (forced.spread, forced.exact) == (values[tiles], True)
        assert_line_gives_spread(position, forced, words)


def crowded_endgames(seed):
    """A few plays into a game of made-up words, so that ways out are blocked from every side."""
    random = Random(seed)
    words = Lexicon.of({"".join(random.choices("AEZØRT", k=k)) for k in [2] * 7 + [3, 4] * 16})
    engine, board = engine_for(words, standard()), Board()
    for _ in range(seed % 5):
        plays = engine.random_plays(Position(standard(), board, "AERT"), 1, random)
        board = board.with_tiles(next((play.tiles for play in plays), ()))
    for sizes in [(2, 5), (3, 3)] + [(2, 1), (2, 2), (3, 1), (3, 2)] * 8:
        racks = ("".join(random.choices("AEZØRT", k=size)) for size in sizes)
        yield words, endgame_at(board, *racks)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(15) if COMPILED else [2])
def test_moves_refuted_without_a_search_change_no_value(seed):
    for words, position in crowded_endgames(seed):
        engine = engine_for(words, position.ruleset)
        solution = engine.solve(position, AMPLE)
        assert solution[:2] == (quick_value(engine, position), True)
        assert_line_gives_spread(position, solution, words)


def danish_endgames(seeds, most_tiles):
    for seed in seeds:
        positions = positions_of_game(engine_for(builtin(), standard()), seed)
        small = (p for p in positions if len(p.rack + p.unseen) <= most_tiles)
        yield from [p for p in small if "?" not in p.rack + p.unseen][:1]


def test_tables_too_small_to_keep_much_change_no_answer(monkeypatch):
    engine = engine_for(builtin(), standard())
    positions = list(danish_endgames(range(12), 7 if COMPILED else 4))
    solutions = [engine.solve(position, AMPLE) for position in positions]
    monkeypatch.setattr(solving, "_LARGE_TABLES", 1 << 13)
    assert positions
    for position, solution in zip(positions, solutions, strict=True):
        assert_line_gives_spread(position, solution, builtin())
        assert engine.solve(position, AMPLE)[:2] == (solution.spread, True)


@pytest.mark.slow
def test_danish_endgames_have_the_values_of_minimax():
    engine = engine_for(builtin(), standard())
    positions = list(danish_endgames(range(20), 4 if COMPILED else 3))
    assert positions
    for position in positions:
        assert engine.solve(position, AMPLE)[:2] == (quick_value(engine, position), True)


def test_a_search_gives_the_same_answer_whatever_it_solved_before():
    engine = engine_for(builtin(), standard())
    used = Negamax(engine.variant, engine.variant, 1 << 14)

    def answer(search, position):
        search.load(engine.state(position))
        search.solve(inf, 300)
        return search.value, search.exact, list(search.line[: search.line_length]), search.nodes

    for position in danish_endgames(range(6 if COMPILED else 2), 14):
        fresh = Negamax(engine.variant, engine.variant, 1 << 14)
        assert answer(used, position) == answer(fresh, position)
        used.exclude(used.line[0])


@pytest.mark.parametrize("nodes", [0, 100, 1000])
def test_a_search_stops_when_its_nodes_are_used_up(nodes):
    position = endgame_at(board_with(across(7, 5, "HUSET")), "AEKLRTZ", "DEGINSX")
    engine = engine_for(builtin(), position.ruleset)
    solution = engine.solve(position, inf, nodes=nodes)
    assert not solution.exact
    assert solution == engine.solve(position, inf, nodes=nodes)
    assert after(state_of(position), solution.line[0].tiles, builtin()).scores[0] > 0


def test_a_search_that_had_no_room_for_every_move_is_not_called_exact(monkeypatch):
    words = Lexicon.of(["AE", "EA", "AA", "EE"])
    position = endgame_at(board_with(across(7, 7, "AE")), "AE", "EE")
    engine = engine_for(words, position.ruleset)
    assert engine.solve(position, AMPLE).exact
    monkeypatch.setattr(solving, "_LARGE_TABLES", 4)
    assert not engine.solve(position, AMPLE).exact


def test_with_no_time_the_answer_is_a_legal_move_and_is_not_called_exact():
    position = endgame_at(board_with(across(7, 5, "HUSET")), "AEKLRTZ", "DEGINSX")
    solution = engine_for(builtin(), position.ruleset).solve(position, 0)
    assert not solution.exact
    assert after(state_of(position), solution.line[0].tiles, builtin()).scores[0] > 0


@pytest.mark.parametrize("wordless", [0, 3, 5])
def test_two_stuck_players_pass_until_the_sixth_wordless_turn(wordless):
    position = replace(endgame_at(board_with(across(7, 7, "EN")), "Z", "C"), wordless=wordless)
    solution = engine_for(Lexicon.of(["EN"]), position.ruleset).solve(position, AMPLE)
    assert (solution.spread, solution.exact) == (8 - 10, True)
    assert [move.tiles for move in solution.line] == [()] * (6 - wordless)


def test_a_bag_that_is_not_empty_is_refused():
    engine = engine_for(Lexicon.of(["EN"]), standard())
    with pytest.raises(BadInput, match="empty bag, and this one holds 96"):
        engine.solve(Position(standard(), Board(), "EN", "ET"), 1)


def test_a_game_that_is_over_is_refused():
    position = endgame_at(board_with(across(7, 7, "EN")), "", "C")
    with pytest.raises(BadInput, match="both racks"):
        engine_for(Lexicon.of(["EN"]), position.ruleset).solve(position, 1)
