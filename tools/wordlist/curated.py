"""The project's own lists, in lists/: lower-case words between spaces, and # before a comment."""

from pathlib import Path

from ordspil.words import WordClass

FOLDER = Path(__file__).parent / "lists"


def curated(name: str) -> frozenset[str]:
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())


def curated_word_classes() -> dict[str, WordClass]:
    names = sorted(path.stem for path in (FOLDER / "word_classes").glob("*.txt"))
    return {word: WordClass(name) for name in names for word in curated(f"word_classes/{name}")}
