"""The project's own lists, in lists/: lower-case words between spaces, and # before a comment."""

from collections.abc import Iterable
from pathlib import Path

from ordspil.words import WordClass, normalise

FOLDER = Path(__file__).parent / "lists"


def _words(name: str) -> list[str]:
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [word for line in lines for word in line.partition("#")[0].split()]


def curated(name: str) -> frozenset[str]:
    return frozenset(_words(name))


def without_curated(texts: Iterable[str], name: str) -> set[str]:
    """Those that are not on the list, even when é is played as E."""
    unwanted = set(map(normalise, curated(name)))
    return {text for text in texts if normalise(text) not in unwanted}


def curated_word_classes() -> dict[str, WordClass]:
    names = sorted(path.stem for path in (FOLDER / "word_classes").glob("*.txt"))
    return {word: WordClass(name) for name in names for word in curated(f"word_classes/{name}")}


def curated_by_model(name: str) -> list[tuple[str, str]]:
    """Each word with the one before it that ends in a colon: in "hus: bur mus", that is hus."""
    pairs, model = [], ""
    for word in _words(name):
        if word.endswith(":"):
            model = word.removesuffix(":")
        else:
            pairs.append((word, model))
    return pairs
