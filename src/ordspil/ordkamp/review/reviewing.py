"""A whole game, turn by turn: first quickly, and then in depth."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ordspil.ordkamp import cgp
from ordspil.ordkamp.engine import winning_chance
from ordspil.ordkamp.gcg import Replay
from ordspil.ordkamp.gcg.record import Exchange
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.review.judging import Judge
from ordspil.ordkamp.review.options import option
from ordspil.ordkamp.review.report import Option, Progress, Review, ReviewedTurn, Summary, Verdict
from ordspil.ordkamp.review.turns import (
    Situation,
    Turn,
    gather,
    last_position,
    outcome,
    situations,
)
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
    """The quick review, by equity. Raises RecordDiffers.

    `seconds` stands for the search of all the turns with an empty bag together.
    """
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
        summaries=_summaries(reviewed),
        ending=tuple(ending),
        board=game.board.rows,
        cgp=cgp.write(last_position(game, turns, ending)),
        totals=game.totals,
        outcome=outcome(game, ending),
        progress=Progress(0, len(verdicts)),
    )


def deepen(
    quick: Review, words: Lexicon, *, common: bool = False, effort: float = 1
) -> Iterator[Review]:
    """The review after each turn that is judged anew, by simulation or a longer search.

    The costliest turns come first, since they are what a player looks at. The last is the deep
    review, or nothing is given if no turn is judged.
    """
    judge = Judge(words, quick.rules, common=common, effort=effort)
    turns = list(quick.turns)
    verdicts = {index: turn.verdict for index, turn in enumerate(turns) if turn.verdict}
    unproven = [index for index in verdicts if verdicts[index].method == "endgame_estimate"]
    for done, index in enumerate(sorted(verdicts, key=lambda index: -verdicts[index].cost), 1):
        turn, verdict = turns[index], verdicts[index]
        if verdict.method == "equity" or index in unproven[:MAX_SLOW_TURNS]:
            position = cgp.parse(turn.cgp, quick.rules)
            deep = judge.verdict(position, verdict.options[verdict.played].option)
            turns[index] = replace(
                turn, verdict=deep, win_chance=deep.options[deep.played].win_chance
            )
        progress = Progress(done, len(verdicts))
        yield replace(quick, turns=tuple(turns), summaries=_summaries(turns), progress=progress)


def _verdicts(
    judge: Judge, known: list[tuple[Turn, Situation]], seconds: float
) -> dict[int, Verdict]:
    judged = _turns_to_judge([situation for _, situation in known])
    endgames = sum(not known[index][1].bag for index in judged)
    verdicts = {}
    # Backwards: the last turns are solved at once, and leave their share to the hard ones.
    for done, index in enumerate(reversed(judged)):
        turn, situation = known[index]
        share = seconds / max(1, endgames - done)
        # A withdrawn word has cost its player the turn.
        move = option(situation.position, ()) if turn.withdrawn else _played(turn, situation)
        verdicts[index] = judge.verdict(situation.position, move, share)
        if verdicts[index].method == "endgame_estimate":
            seconds -= share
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
        win_chance=_win_chance(turn, situation, verdict),
    )


def _win_chance(turn: Turn, situation: Situation, verdict: Verdict | None) -> float:
    if verdict:
        return verdict.options[verdict.played].win_chance
    seat = turn.step.entry.seat
    lead = turn.totals[seat] - turn.totals[1 - seat]
    return round(winning_chance(lead, len(situation.position.unseen)), 4)


def _summaries(turns: Sequence[ReviewedTurn]) -> tuple[Summary, Summary]:
    return _summary(turns, 0), _summary(turns, 1)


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
