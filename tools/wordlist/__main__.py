"""Build the word list from its pinned sources."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from ordspil.errors import BadInput
from ordspil.words import Lexicon, is_playable, normalise
from tools.wordlist import output, packages
from tools.wordlist.additions import added_lexemes
from tools.wordlist.common import common_forms, family_lexemes
from tools.wordlist.explanations import explanations_text
from tools.wordlist.known import known_forms
from tools.wordlist.left_out import names_and_abbreviations
from tools.wordlist.rude import rude_forms
from tools.wordlist.stavekontrolden import read_lexemes
from tools.wordlist.usage import Usage
from tools.wordlist.validity import valid_lexemes
from tools.wordlist.witnesses import Witnesses, names_in

ROOT = Path(__file__).parents[2]


def build(sources: Path, out: Path) -> None:
    lexemes = read_lexemes(*packages.hunspell_files(sources))
    ranks, vectors = packages.web_tokens(sources)
    witnesses = Witnesses(
        spelling=packages.wdanish_words(sources),
        danish=packages.frequencies(sources, "da"),
        english=packages.frequencies(sources, "en"),
        names=names_in(lexemes),
        web=ranks,
    )
    lexemes += added_lexemes(lexemes, witnesses)
    valid = valid_lexemes(lexemes, witnesses)
    words = _tiles(form.text for lexeme in valid for form in lexeme.forms)

    usage = Usage(valid, witnesses)
    known = known_forms(valid, witnesses, usage)
    common = common_forms(family_lexemes(valid, witnesses, usage, vectors), known, witnesses, usage)
    names, abbreviations = names_and_abbreviations(lexemes, witnesses)
    lists = {
        "words": words,
        "known": _tiles(known | common) & words,
        "common": _tiles(common) & words,
        "rude": _tiles(rude_forms(lexemes)),
        "names": _tiles(names) - words,
        "abbreviations": _tiles(abbreviations) - words,
    }

    out.mkdir(parents=True, exist_ok=True)
    for name, listed in lists.items():
        output.write(out / f"{name}.txt.gz", output.grouped_text(listed))
        print(f"{name}: {len(listed):,}")
    output.write(out / "paradigms.txt.gz", output.paradigms(valid, witnesses.danish))

    marked = Lexicon.of(words, lists["common"], lists["rude"], lists["known"])
    lemmas = {(lexeme.lemma, lexeme.word_class) for lexeme in valid}
    explanations = explanations_text(lemmas, marked, vectors, packages.thesaurus(sources))
    output.write(out / "explanations.txt.gz", explanations)


def _tiles(texts: Iterable[str]) -> set[str]:
    return set(filter(is_playable, map(normalise, texts)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.wordlist", description=__doc__)
    parser.add_argument("--sources", type=Path, default=ROOT / "build/word-sources")
    parser.add_argument("--out", type=Path, default=ROOT / "src/ordspil/words/data")
    arguments = parser.parse_args()
    try:
        build(arguments.sources, arguments.out)
    except BadInput as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
