"""Runs MAGPIE (github.com/jvc56/MAGPIE) on Ordkamp, with Mester's words and leave values."""

import subprocess
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

import psutil

from ordspil.ordkamp.engine import leave_values
from ordspil.ordkamp.engine.core.codes import TILE_CODES
from ordspil.ordkamp.engine.leaves.terms import BUILTIN_TERMS, VOWELS
from ordspil.ordkamp.ruleset import standard
from ordspil.words import builtin

# MAGPIE takes only names with a prefix that it knows. These are Norwegian's, which has our letters.
_LEXICON = "NSFDA"
_TILES = "norwegian_ordkamp"
_SQUARES = {"": " ", "2B": "'", "3B": '"', "2O": "-", "3O": "="}


class Magpie:
    """One running MAGPIE. It stays up between measurements, so loading is no part of them."""

    def __init__(self, binary: Path, folder: Path) -> None:
        self._process = subprocess.Popen(
            [binary, "set", "-mode", "sync", "-savesettings", "false", "-shprompt", "false"],
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self._version = self._exchange([], until=None).strip()
        self.run(
            f"set -lex {_LEXICON} -leaves {_LEXICON} -ld {_TILES} -bb {standard().bingo_bonus}"
            " -threads 1 -wmp true -ttfraction 0.03"
        )

    def run(self, *commands: str) -> str:
        """What the commands print."""
        return _checked(self._exchange(commands, until=self._version))

    def cpu_seconds(self) -> float:
        times = psutil.Process(self._process.pid).cpu_times()
        return float(times.user + times.system)

    def memory(self) -> int:
        return int(psutil.Process(self._process.pid).memory_info().rss)

    def close(self) -> None:
        self._process.communicate("quit\n")

    def _exchange(self, commands: Iterable[str], until: str | None) -> str:
        """Send the commands and then `version`, whose answer shows that they are done."""
        assert self._process.stdout
        lines = []
        with ThreadPoolExecutor(1) as writer:
            script = "\n".join([*commands, "version"])
            writer.submit(print, script, file=self._process.stdin, flush=True)
            for line in self._process.stdout:
                lines.append(line)
                if until in (None, line.strip()):
                    return "".join(lines)
        raise RuntimeError(f"MAGPIE stopped: {''.join(lines)[-300:]}")


def prepare_data(binary: Path, folder: Path) -> None:
    """Write MAGPIE's data files, leaving those that are up to date."""
    data = folder / "data"
    _write(data / "layouts/standard15.txt", _layout())
    _write(data / f"letterdistributions/{_TILES}.csv", _letter_distribution())
    _write(data / "strategy/winpct.csv", _win_table())

    def convert(*kinds: str) -> None:
        for kind in kinds:
            command = [str(binary), "convert", kind, _LEXICON, _TILES]
            done = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
            _checked(done.stdout + done.stderr)

    stamp = folder / f"words-polite-{builtin().fingerprint}"
    if not stamp.exists():
        _write(data / f"lexica/{_LEXICON}.txt", builtin().words(polite_only=True))
        convert("text2kwg", "text2wordmap")
        _replace_stamp(stamp)
    stamp = folder / f"leaves-{sha256(BUILTIN_TERMS.read_bytes()).hexdigest()[:16]}"
    if not stamp.exists():
        rows = (f"{leave},{value:.2f}" for leave, value in leave_values(standard()))
        _write(data / f"lexica/{_LEXICON}.csv", rows)
        convert("csv2klv")
        _replace_stamp(stamp)


def _checked(output: str) -> str:
    """MAGPIE reports an error in its output, and carries on."""
    if "(error" in output:
        raise RuntimeError(f"MAGPIE: {output[output.index('(error') :][:300]}")
    return output


def _replace_stamp(stamp: Path) -> None:
    for old in stamp.parent.glob(f"{stamp.name.split('-')[0]}-*"):
        old.unlink()
    stamp.touch()


def _write(path: Path, lines: Iterable[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def _layout() -> list[str]:
    rows = ["".join(_SQUARES[square] for square in row) for row in standard().squares]
    return [",".join(map(str, standard().start)), *rows]


def _letter_distribution() -> list[str]:
    counts, points = standard().counts, standard().points
    return [
        f"{tile},{tile.lower()},{counts[tile]},{points[tile]},{int(tile in VOWELS)}"
        for tile in sorted(counts, key=TILE_CODES.__getitem__)
    ]


def _win_table() -> list[str]:
    """MAGPIE will not simulate without one. Its values have no bearing on the time taken."""
    return [" ".join(["1", *["1"] * 601])] * len(standard().tiles)
