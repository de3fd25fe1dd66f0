"""Writes the data files, in the forms that ordspil.words reads."""

import gzip
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from ordspil.words import Feature, normalise
from ordspil.words.lexicon import grouped
from tools.wordlist.lexeme import Lexeme


def grouped_text(words: Iterable[str]) -> str:
    return "".join(group.text + "\n" for group in grouped(words))


def paradigms(lexemes: Iterable[Lexeme], frequencies: Mapping[str, float]) -> str:
    """The text that ordspil.words.paradigms.Paradigms reads."""
    stems = defaultdict(set)
    for lexeme in lexemes:
        forms = {(normalise(form.text), ",".join(form.inflection)) for form in lexeme.forms}
        stem = _shared_start([lexeme.lemma.upper(), *(word for word, _ in forms)])
        endings = sorted(f"{word[len(stem) :]}:{features}" for word, features in forms)
        paradigm = [lexeme.lemma[len(stem) :], lexeme.word_class or "", *endings]
        stems[" ".join(paradigm)].add((stem, _weight(lexeme, frequencies)))
    ranked = sorted(stems, key=lambda paradigm: (-len(stems[paradigm]), paradigm))
    index = sorted(
        f"{stem} {number} {weight}"
        for number, paradigm in enumerate(ranked)
        for stem, weight in stems[paradigm]
    )
    return "\n".join([*ranked, "", *index, ""])


def _weight(lexeme: Lexeme, frequencies: Mapping[str, float]) -> int:
    """How much the lexeme is used. Its most frequent form may owe that to another word."""
    texts = {f.text for f in lexeme.forms if Feature.GENITIVE not in f.inflection} or {lexeme.lemma}
    return int(sorted(frequencies.get(text, 0) for text in texts)[-2:][0])


def _shared_start(words: list[str]) -> str:
    start, last = min(words), max(words)
    while not last.startswith(start):
        start = start[:-1]
    return start


def write(path: Path, text: str) -> None:
    """Leaves a file with the same text alone, since zlib's bytes differ between its versions."""
    if not path.exists() or gzip.decompress(path.read_bytes()) != text.encode():
        path.write_bytes(gzip.compress(text.encode(), mtime=0))
