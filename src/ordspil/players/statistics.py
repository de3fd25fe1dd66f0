"""How a player has done in one game, over the tables that were played to an end."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from statistics import fmean
from typing import NamedTuple

from ordspil.game import AnyGame, BestWord
from ordspil.ids import Player
from ordspil.tables.summary import Summary

PEOPLE = "people"
CHARTED_GAMES = 50
AVERAGED_GAMES = 10


@dataclass(frozen=True, slots=True)
class LevelResults:
    level: str
    """A computer's, or `people`."""
    won: int
    drawn: int
    lost: int


@dataclass(frozen=True, slots=True)
class ChartedScore:
    ended: datetime
    score: int
    average: float
    """Of this game and the nine before it."""


@dataclass(frozen=True, slots=True)
class Statistics:
    played: int
    won: int
    average: float | None
    best_word: BestWord | None
    levels: tuple[LevelResults, ...]
    """Those of the menu, and the other rungs that the player has met."""
    scores: tuple[ChartedScore, ...]


class _Result(NamedTuple):
    opponents: str
    verdict: str
    score: int
    best_word: BestWord | None
    ended_at: float


def statistics(game: AnyGame, summaries: Iterable[Summary], player: Player) -> Statistics:
    """A game on a shared screen is left out, since nothing tells which seat was the player's."""
    results = [
        _result(game, summary, seats[0])
        for summary in sorted(summaries, key=lambda summary: summary.updated_at)
        if summary.game == game.name and summary.status == "over"
        if len(seats := summary.held_by(player)) == 1
    ]
    verdicts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for result in results:
        verdicts[result.opponents][result.verdict] += 1
    # A game given up before the player's first word says nothing about the player's scores.
    scored = [result for result in results if result.best_word or result.score]
    words = (result.best_word for result in results if result.best_word)
    return Statistics(
        played=len(results),
        won=sum(result.verdict == "won" for result in results),
        average=_average(scored) if scored else None,
        best_word=max(words, key=lambda best: best.score, default=None),
        levels=tuple(
            LevelResults(
                level, **{name: verdicts[level][name] for name in ("won", "drawn", "lost")}
            )
            for level in (*(rung.menu_level for rung in game.ladder.rungs), PEOPLE)
            if level in (*game.levels, PEOPLE) or level in verdicts
        ),
        scores=tuple(
            ChartedScore(
                datetime.fromtimestamp(scored[index].ended_at, UTC),
                scored[index].score,
                _average(scored[max(0, index + 1 - AVERAGED_GAMES) : index + 1]),
            )
            for index in range(len(scored))[-CHARTED_GAMES:]
        ),
    )


def _result(game: AnyGame, summary: Summary, own: int) -> _Result:
    others = [seat for number, seat in enumerate(summary.seats) if number != own]
    if any(seat.kind == "person" for seat in others):
        opponents = PEOPLE
    else:
        strongest = max((str(seat.level) for seat in others), key=game.ladder.number)
        opponents = game.ladder.rung(strongest).menu_level
    outcome = summary.outcome
    verdict = outcome.verdict(own)
    return _Result(
        opponents, verdict, outcome.scores[own], outcome.best_words[own], summary.updated_at
    )


def _average(results: Iterable[_Result]) -> float:
    return round(fmean(result.score for result in results), 1)
