"""The project's own lists, in lists/: lower-case words between spaces, and # before a comment."""

from pathlib import Path

FOLDER = Path(__file__).parent / "lists"


def curated(name: str) -> frozenset[str]:
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())
