"""The words, engine and records that several commands load, with a word to the user on the way."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from ordspil.errors import BadInput

if TYPE_CHECKING:
    from ordspil.ordkamp.gcg import Replay
    from ordspil.ordkamp.position import Position
    from ordspil.ordkamp.ruleset import Ruleset
    from ordspil.words import Lexicon


def load_words(path: Path | None) -> "Lexicon":
    """The list that `--words` names, or the built-in one. Reports entries that were skipped."""
    from ordspil.words import builtin, read_word_file

    if path is None:
        return builtin()
    read = read_word_file(path)
    if read.skipped:
        entries = "1 entry" if read.skipped == 1 else f"{read.skipped:,} entries"
        examples = ", ".join(repr(example[:30]) for example in read.examples)
        print(f"ordspil: skipped {entries} that cannot be played: {examples}", file=sys.stderr)
    return read.lexicon


def prepare_engine(words: "Lexicon") -> None:
    """Load the engine's tables, with a progress bar on a terminal if they must first be built."""
    from rich.console import Console
    from rich.progress import Progress

    from ordspil.ordkamp.engine import prepare

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Indexing the words", total=1, visible=False)
        prepare(words, lambda done: bar.update(task, completed=done, visible=True))


def load_record(path: Path, rules_file: Path | None) -> "Replay":
    from ordspil.ordkamp import gcg
    from ordspil.ordkamp.ruleset import read_ruleset
    from ordspil.textfiles import read_text

    ruleset = read_ruleset(rules_file)
    try:
        game = gcg.replay(gcg.read(read_text(path, gcg.MAX_BYTES)), ruleset)
    except gcg.BrokenRecord as broken:
        raise BadInput(f"{path}: {broken}") from broken
    if rules_file and game.ruleset != ruleset:
        _report_unused_rules(rules_file, "record")
    return game


def load_position(line: str, ruleset: "Ruleset", rules_file: Path | None) -> "Position":
    """A line of CGP. `ruleset` is what `rules_file` gave."""
    from ordspil.ordkamp.cgp import parse

    position = parse(line, ruleset)
    if rules_file and position.ruleset != ruleset:
        _report_unused_rules(rules_file, "position")
    return position


def _report_unused_rules(rules_file: Path, subject: str) -> None:
    print(f"ordspil: {rules_file} is not used: the {subject} states other rules", file=sys.stderr)
