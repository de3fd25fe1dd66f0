"""Writes the data files, in the forms that ordspil.words reads."""

import gzip
from collections import defaultdict
from collections.abc import Iterable
from os.path import commonprefix
from pathlib import Path

from ordspil.words import normalise
from ordspil.words.lexicon import shelve
from tools.wordlist.lexeme import Lexeme


def shelved(words: Iterable[str]) -> str:
    return "".join(shelf.text + "\n" for shelf in shelve(words))


def paradigms(lexemes: Iterable[Lexeme]) -> str:
    """The text that ordspil.words.paradigms.Paradigms reads."""
    stems = defaultdict(set)
    for lexeme in lexemes:
        forms = {(normalise(form.text), ",".join(form.inflection)) for form in lexeme.forms}
        stem = commonprefix([lexeme.lemma.upper(), *(word for word, _ in forms)])
        endings = sorted(f"{word[len(stem) :]}:{features}" for word, features in forms)
        paradigm = [lexeme.lemma[len(stem) :], lexeme.word_class or "", *endings]
        stems[" ".join(paradigm)].add(stem)
    ranked = sorted(stems, key=lambda paradigm: (-len(stems[paradigm]), paradigm))
    index = sorted(f"{stem} {rank}" for rank, name in enumerate(ranked) for stem in stems[name])
    return "\n".join([*ranked, "", *index, ""])


def write(path: Path, text: str) -> None:
    """Leaves a file with the same text alone, since zlib's bytes differ between its versions."""
    if not path.exists() or gzip.decompress(path.read_bytes()) != text.encode():
        path.write_bytes(gzip.compress(text.encode(), mtime=0))
