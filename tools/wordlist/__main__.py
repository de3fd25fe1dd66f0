"""Build the word list from its pinned sources."""

import argparse
import sys
from pathlib import Path

from ordspil.errors import BadInput
from ordspil.words import normalise
from tools.wordlist import output, packages
from tools.wordlist.lexeme import Kind
from tools.wordlist.marks import common_words, known_words, left_out, rude_words
from tools.wordlist.stavekontrolden import read_lexemes
from tools.wordlist.validity import Witnesses, names_in, valid_lexemes

ROOT = Path(__file__).parents[2]


def build(sources: Path, out: Path) -> None:
    lexemes = read_lexemes(*packages.hunspell_files(sources))
    witnesses = Witnesses(
        spelling=packages.wdanish_words(sources),
        danish=packages.frequencies(sources, "da"),
        english=packages.frequencies(sources, "en"),
        names=names_in(lexemes),
        web=packages.web_ranks(sources),
    )
    valid = valid_lexemes(lexemes, witnesses)
    words = {normalise(form.text) for lexeme in valid for form in lexeme.forms}
    common, rude = common_words(valid, witnesses), rude_words(lexemes)

    out.mkdir(parents=True, exist_ok=True)
    lists = {
        "words": words,
        "known": known_words(valid, witnesses) | common,
        "common": common,
        "rude": rude,
        "names": left_out(lexemes, Kind.NAME) - words,
        "abbreviations": left_out(lexemes, Kind.ABBREVIATION) - words,
    }
    for name, listed in lists.items():
        output.write(out / f"{name}.txt.gz", output.grouped_text(listed))
    output.write(out / "paradigms.txt.gz", output.paradigms(valid, witnesses.danish))
    print(f"{len(words):,} words, of which {len(common):,} common and {len(rude & words):,} rude")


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
