"""A player's way up a game's ladder, and the rung that would give them an even game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import exp
from typing import NamedTuple

from ordspil.ids import Player
from ordspil.ladder import Ladder
from ordspil.tables.summary import Summary, Verdict

CLIMB_GAMES = 30
"""How many of the player's last games against computers count."""
SEARCHED_GAMES = 300
"""Among how many of their last finished games, of any kind, those are looked for."""

# A rung beats the one below in about 70% of games, which is these odds.
_ODDS_FOR_A_RUNG = 7 / 3
_WEIGHT_OF_THE_GAME_BEFORE = 0.8
_RUNGS_OF_DOUBT_AT_FIRST = 5
_MOST_RUNGS_PAST_A_WIN = 2

_SHARE = {"won": 1.0, "drawn": 0.5, "lost": 0.0}


class Result(NamedTuple):
    rungs: tuple[int, ...]
    """The number of each opponent's rung."""
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class ClimbedGame:
    level: str
    """Of the strongest opponent, as `rung-N` or `master`."""
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Climb:
    suggested: str
    """The level to play next."""
    games: tuple[ClimbedGame, ...]
    """The oldest first."""


def climb(ladder: Ladder, summaries: Iterable[Summary], player: Player) -> Climb:
    """From one game's finished tables. Only those count where the player was the one person."""
    in_order = sorted(summaries, key=lambda summary: summary.updated_at)
    counted = [result for summary in in_order if (result := _result(ladder, summary, player))]
    results = counted[-CLIMB_GAMES:]
    levels = dict(enumerate((rung.level for rung in ladder.rungs), 1))
    return Climb(
        suggested=levels[suggested_rung(ladder, results)],
        games=tuple(ClimbedGame(levels[max(rungs)], verdict) for rungs, verdict in results),
    )


def suggested_rung(ladder: Ladder, results: Sequence[Result]) -> int:
    """The number of the rung nearest to the player's strength. `results` has the oldest first."""
    first = ladder.number("easy")
    if not results:
        return first
    rung = round(_strength(results, first, len(ladder.rungs)))
    # Whatever the estimate, nobody is sent far past what they have beaten, down after a win, or
    # up after a loss.
    beaten = [max(rungs) for rungs, verdict in results if verdict == "won"]
    rung = min(rung, max(beaten) + _MOST_RUNGS_PAST_A_WIN if beaten else first)
    last = results[-1]
    if last.verdict == "won":
        rung = max(rung, max(last.rungs))
    elif last.verdict == "lost":
        rung = min(rung, max(last.rungs))
    return max(1, min(rung, len(ladder.rungs)))


def _strength(results: Sequence[Result], first: int, top: int) -> float:
    """In rungs: the posterior mean of a Bradley-Terry model in which recent games weigh most."""

    def likelihood(strength: float) -> float:
        total = exp(-(((strength - first) / _RUNGS_OF_DOUBT_AT_FIRST) ** 2) / 2)
        for age, (rungs, verdict) in enumerate(reversed(results)):
            chance = 1 / (1 + sum(_ODDS_FOR_A_RUNG ** (rung - strength) for rung in rungs))
            share, weight = _SHARE[verdict], _WEIGHT_OF_THE_GAME_BEFORE**age
            total *= (chance**share * (1 - chance) ** (1 - share)) ** weight
        return total

    # Half a rung apart, and a little past both ends of the ladder.
    weights = {half / 2: likelihood(half / 2) for half in range(-2, 2 * top + 5)}
    return sum(strength * weight for strength, weight in weights.items()) / sum(weights.values())


def _result(ladder: Ladder, summary: Summary, player: Player) -> Result | None:
    held = summary.held_by(player)
    others = [seat for number, seat in enumerate(summary.seats) if number not in held]
    if len(held) != 1 or any(seat.kind != "computer" for seat in others):
        return None
    own, outcome = held[0], summary.outcome
    # A game given up before the player's first word says nothing of their strength.
    if not outcome.scores[own] and not outcome.best_words[own]:
        return None
    return Result(tuple(ladder.number(str(seat.level)) for seat in others), outcome.verdict(own))
