"""Measures Ordkamp's ladder by playing games. Only games against Mester depend on the clock.

python benchmarks/ladder.py steps [GAMES] [SEED]        each rung against the one below
python benchmarks/ladder.py levels [GAMES] [SEED]       the mean scores of Let, Mellem and Svær
python benchmarks/ladder.py followers [PLAYERS] [SEED]  people who play whom the site suggests
"""

import sys
from collections.abc import Callable
from functools import partial
from itertools import combinations_with_replacement, pairwise
from random import Random
from statistics import fmean

from ordspil.cli import tournament
from ordspil.game import Context
from ordspil.ordkamp import computer, match
from ordspil.ordkamp.actions import Action
from ordspil.ordkamp.computer.rungs import LADDER
from ordspil.ordkamp.computer.skill import Skill, noticed_move
from ordspil.ordkamp.engine import COMMON, KNOWN, Vocabulary, engine_for
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.players.climb import CLIMB_GAMES, Result, suggested_rung
from ordspil.words import builtin

GAMES_TO_SETTLE = 10
GAMES_COUNTED = 30
MASTER_SECONDS = 0.05

Person = Callable[[Random], match.Chooser]
"""Gives the way that a person plays one game."""


def steps(games: int = 1000, seed: int = 1) -> None:
    print("| Rung | | Wins against the one below | Mean scores |\n|--:|---|--:|--:|")
    for below, rung in pairwise(LADDER.rungs[:-1]):
        tally = _tally(rung.level, below.level, games, seed)
        scores = " to ".join(f"{points / games:.0f}" for points in tally.points)
        row = LADDER.number(rung.level), rung.name, f"{tally.share(0):.1%}", scores
        print("|", " | ".join(map(str, row)), "|", flush=True)


def levels(games: int = 1000, seed: int = 1) -> None:
    for first, second in combinations_with_replacement(("easy", "medium", "hard"), 2):
        tally = _tally(first, second, games, seed)
        scores = " to ".join(f"{points / games:.0f}" for points in tally.points)
        print(f"{first} against {second}: {scores}, won {tally.share(0):.1%}", flush=True)


def _tally(first: str, second: str, games: int, seed: int) -> tournament.Tally:
    plan = tournament.Match("ordkamp", (first, second), games, seed, seconds=0)
    total = tournament.Tally.empty(plan)
    for tally in tournament.run(plan, None, jobs=1):
        total.add(tally)
    return total


def moody(attention: float, blind_spots: float, vocabulary: Vocabulary) -> Person:
    """Plays as a rung would, but on no rung, and with a form that varies from game to game."""

    def on_a_day(chance: Random) -> match.Chooser:
        skill = Skill(attention * chance.lognormvariate(0, 0.5), blind_spots, vocabulary)
        return lambda position, context: computer.as_action(noticed_move(skill, position, context))

    return on_a_day


def erratic(usual_ideas: int, vocabulary: Vocabulary) -> Person:
    """Unlike any rung: lays the best of some random plays, and of very few on some turns."""

    def choose(position: Position, context: Context) -> Action:
        engine = engine_for(context.words, position.ruleset, vocabulary)
        count = 1 + int(context.chance.expovariate(1 / usual_ideas))
        ideas = list(engine.random_plays(position, count, context.chance))
        return computer.as_action(max(ideas or [engine.best(position)], key=lambda m: m.score))

    return lambda chance: choose


PEOPLE = {
    "weak, moody": moody(0.045, 1, COMMON),
    "weak, erratic": erratic(4, COMMON),
    "middling, moody": moody(0.25, 0.5, COMMON),
    "middling, erratic": erratic(40, KNOWN),
    "strong, moody": moody(0.5, 0.15, KNOWN),
    "strong, erratic": erratic(500, KNOWN),
}


def followers(players: int = 10, seed: int = 1) -> None:
    print("| Player | Mean rung | Games won | Least and most |\n|---|--:|--:|--:|")
    for name, person in PEOPLE.items():
        careers = [_career(person, Random(f"{seed} {name} {n}")) for n in range(players)]
        rung = fmean(result.rungs[0] for career in careers for result in career)
        won = [fmean(result.verdict == "won" for result in career) for career in careers]
        spread = f"{min(won):.0%} to {max(won):.0%}"
        print(f"| {name} | {rung:.1f} | {fmean(won):.0%} | {spread} |", flush=True)


def _career(person: Person, chance: Random) -> list[Result]:
    """The results that count. The person opens each game, as on the site."""
    results: list[Result] = []
    for _ in range(GAMES_TO_SETTLE + GAMES_COUNTED):
        rung = suggested_rung(LADDER, results[-CLIMB_GAMES:])
        level = LADDER.rungs[rung - 1].level
        opponent = partial(computer.choose, level=level, seconds=MASTER_SECONDS)
        choosers = person(chance), opponent
        game = match.play_between(choosers, builtin(), standard(), chance.getrandbits(32))
        won, lost = game.winners == (0,), game.winners == (1,)
        results.append(Result((rung,), "won" if won else "lost" if lost else "drawn"))
    return results[GAMES_TO_SETTLE:]


if __name__ == "__main__":
    command, *numbers = sys.argv[1:] or ["steps"]
    {"steps": steps, "levels": levels, "followers": followers}[command](*map(int, numbers))
