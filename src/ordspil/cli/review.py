"""`ordspil review`: what each turn of a record cost."""

from typing import TYPE_CHECKING, Annotated

import typer

from ordspil.cli.common import AsJson, RecordFile, RulesFile, WordsFile, print_json
from ordspil.cli.loading import load_record, load_words, prepare_engine
from ordspil.errors import BadInput

if TYPE_CHECKING:
    from ordspil.ordkamp.review import Option, Review, ReviewedTurn
    from ordspil.words import Lexicon

_STYLES = {"best": "green", "costly": "red"}
_REASONS = {
    "points": "scores {reason.points} more",
    "kept": "keeps better tiles",
    "opening": "does not leave the {reason.bonus} on {square} open",
    "defence": "allows lower replies",
    "outlook": "does better when the game is played on",
    "goes_out": "goes out",
    "ending": "gives a better ending",
    "equal": "is as good",
}


def review(
    file: RecordFile,
    common: Annotated[bool, typer.Option("--common", help="Suggest only common words.")] = False,
    quick: Annotated[bool, typer.Option("--quick", help="Judge without simulation.")] = False,
    words_file: WordsFile = None,
    rules_file: RulesFile = None,
    as_json: AsJson = False,
) -> None:
    """Set each turn of an Ordkamp record beside the best move, and say what it cost."""
    from dataclasses import asdict

    from ordspil.ordkamp.review import review as review_game

    game = load_record(file, rules_file)
    if difference := game.first_difference():
        raise BadInput(f"{file}: {difference}")
    words = load_words(words_file)
    prepare_engine(words)
    report = review_game(game, words, common=common)
    if not quick:
        report = _deepened(report, words, common=common)
    if as_json:
        print_json(asdict(report))
    else:
        _print_for_people(report)


def _deepened(report: "Review", words: "Lexicon", *, common: bool) -> "Review":
    from rich.console import Console
    from rich.progress import track

    from ordspil.ordkamp.review import deepen

    console = Console(stderr=True)
    steps = track(
        deepen(report, words, common=common),
        "Simulating",
        total=report.progress.total,
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    return [report, *steps][-1]


def _print_for_people(report: "Review") -> None:
    from rich.console import Console
    from rich.table import Column, Table

    line, cost = Column("Line", justify="right"), Column("Cost", justify="right")
    player = Column("Player", max_width=12, no_wrap=True)
    table = Table(line, player, "Rack", "Played", "Best", cost, box=None, pad_edge=False)
    for turn in report.turns:
        played = _describe(turn.played) + " withdrawn" * turn.withdrawn
        style = _STYLES.get(turn.verdict.grade) if turn.verdict else "dim"
        name = report.names[turn.seat]
        table.add_row(str(turn.line), name, turn.rack, played, *_advice(turn), style=style)

    console = Console(highlight=False, markup=False, emoji=False)
    console.print(table)
    console.print("\n! a seven-tile play was missed   ~ the endgame was not searched to its end\n")
    for name, total, summary in zip(report.names, report.totals, report.summaries, strict=True):
        if name:
            console.print(
                f"{name}: total {total}, best moves {summary.best_turns} of {summary.turns},"
                f" cost {summary.cost}, missed seven-tile plays {len(summary.missed_bingos)}"
            )
            for index in summary.costliest:
                console.print(f"  {_lesson(report.turns[index])}")
    console.print(_outcome(report))


def _lesson(turn: "ReviewedTurn") -> str:
    from ordspil.ordkamp.notation import square_name

    assert turn.verdict
    best, reason = turn.verdict.options[0], turn.verdict.reasons[0]
    assert reason
    square = square_name(*reason.square, across=False) if reason.square else ""
    why = _REASONS[reason.kind].format(reason=reason, square=square)
    chances = f"{best.win_chance:.0%} to win, not {turn.win_chance:.0%}"
    return f"Line {turn.line}: {_describe(best.option)} {why} ({chances})"


def _outcome(report: "Review") -> str:
    from ordspil.ordkamp.gcg.record import FORFEITS

    outcome = report.outcome
    if outcome.kind == "unfinished":
        return "The game is unfinished."
    if outcome.winner is None:
        return "The game was drawn."
    won = f"{report.names[outcome.winner]} won"
    if outcome.kind == "finished":
        return f"{won}."
    return f"{won}: {report.names[1 - outcome.winner]} {FORFEITS[outcome.kind]}."


def _advice(turn: "ReviewedTurn") -> tuple[str, str]:
    if not (verdict := turn.verdict):
        return "not judged", ""
    signs = "!" * verdict.missed_bingo + "~" * (verdict.method == "endgame_estimate")
    best = _describe(verdict.options[0].option) if verdict.cost else ""
    return best, f"{signs}{verdict.cost}"


def _describe(move: "Option") -> str:
    if move.tiles:
        return f"{move.notation.split()[0]} {move.word} {move.score}"
    return move.notation if move.exchanged else "pass"
