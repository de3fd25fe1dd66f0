"""A whole game, turn by turn."""

import time
from collections.abc import Sequence
from dataclasses import replace

from ordspil.ordkamp import cgp
from ordspil.ordkamp.gcg import Replay
from ordspil.ordkamp.gcg.record import Exchange
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.review.judging import Judge, option
from ordspil.ordkamp.review.report import Option, Review, ReviewedTurn, Summary, Verdict
from ordspil.ordkamp.review.turns import Situation, Turn, gather, last_position, situations
from ordspil.ordkamp.ruleset import BLANK
from ordspil.words import Lexicon

ENDGAME_SECONDS = 1.0
MAX_JUDGED_TURNS = 100
# An upload states its own tiles, so it could otherwise hold a reviewer for over a minute.
MAX_SLOW_TURNS = 10
_COSTLIEST = 3


def review(
    game: Replay, words: Lexicon, *, common: bool = False, seconds: float = ENDGAME_SECONDS
) -> Review:
    """`seconds` is for all the turns with an empty bag together. Raises RecordDiffers."""
    if difference := game.first_difference():
        raise difference
    turns, ending = gather(game)
    known = list(zip(turns, situations(game, turns), strict=True))
    verdicts = _verdicts(Judge(words, game.ruleset, common=common), known, seconds)
    reviewed = tuple(
        _reviewed(turn, situation, verdicts.get(index))
        for index, (turn, situation) in enumerate(known)
    )
    return Review(
        rules=game.ruleset,
        names=game.names,
        turns=reviewed,
        summaries=(_summary(reviewed, 0), _summary(reviewed, 1)),
        ending=tuple(ending),
        board=game.board.rows,
        cgp=cgp.write(last_position(game, turns, ending)),
        totals=game.totals,
    )


def _verdicts(
    judge: Judge, known: list[tuple[Turn, Situation]], seconds: float
) -> dict[int, Verdict]:
    judged = _turns_to_judge([situation for _, situation in known])
    endgames = sum(not known[index][1].bag for index in judged)
    deadline, verdicts = time.perf_counter() + seconds, {}
    # Backwards: the last turns are solved at once, and leave their time to the hard ones.
    for done, index in enumerate(reversed(judged)):
        turn, situation = known[index]
        share = max(0, deadline - time.perf_counter()) / max(1, endgames - done)
        # A withdrawn word has cost its player the turn.
        move = option(situation.position, ()) if turn.withdrawn else _played(turn, situation)
        verdicts[index] = judge.verdict(situation.position, move, share)
    return verdicts


def _turns_to_judge(turns: Sequence[Situation]) -> list[int]:
    complete = [index for index, situation in enumerate(turns) if situation.is_complete]
    slow = [index for index in complete if _is_slow(turns[index].position)]
    skipped = set(slow[MAX_SLOW_TURNS:])
    return [index for index in complete if index not in skipped][:MAX_JUDGED_TURNS]


def _is_slow(position: Position) -> bool:
    """Each blank multiplies the moves, and an endgame search lists them more than once."""
    return position.rack.count(BLANK) >= (3 if position.bag else 2)


def _played(turn: Turn, situation: Situation) -> Option:
    move, placement = turn.step.entry.move, turn.step.placement
    if isinstance(move, Exchange):
        exchange = option(situation.position, (), move.letters)
        return replace(exchange, notation=f"-{move.letters or move.count}", exchanged=move.count)
    return option(situation.position, placement.tiles if placement else ())


def _reviewed(turn: Turn, situation: Situation, verdict: Verdict | None) -> ReviewedTurn:
    return ReviewedTurn(
        line=turn.step.entry.line,
        seat=turn.step.entry.seat,
        board=turn.step.board.rows,
        rack=situation.position.rack,
        bag=situation.bag,
        cgp=cgp.write(situation.position),
        played=_played(turn, situation),
        withdrawn=turn.withdrawn,
        extras=tuple(turn.extras),
        totals=turn.totals,
        verdict=verdict,
    )


def _summary(turns: Sequence[ReviewedTurn], seat: int) -> Summary:
    verdicts = {
        index: turn.verdict
        for index, turn in enumerate(turns)
        if turn.seat == seat and turn.verdict
    }
    weak = [index for index, verdict in verdicts.items() if verdict.grade in ("fair", "costly")]
    return Summary(
        turns=len(verdicts),
        best_turns=sum(verdict.grade == "best" for verdict in verdicts.values()),
        cost=sum(verdict.cost for verdict in verdicts.values()),
        costliest=tuple(sorted(weak, key=lambda index: -verdicts[index].cost)[:_COSTLIEST]),
        missed_bingos=tuple(index for index, verdict in verdicts.items() if verdict.missed_bingo),
    )
