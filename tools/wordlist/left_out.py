"""The names and the abbreviations, so that a refusal can say why."""

import re
from collections.abc import Sequence

from tools.wordlist.curated import curated
from tools.wordlist.lexeme import Kind, Lexeme
from tools.wordlist.witnesses import Witnesses

# Without a dot, a longer word is a loanword or a trade mark: ekspat, ROCKWOOL.
_LONGEST_ACRONYM = 5
_ROMAN_NUMERAL = re.compile("x{0,3}(ix|iv|v?i{0,3})")


def names_and_abbreviations(
    lexemes: Sequence[Lexeme], witnesses: Witnesses
) -> tuple[set[str], set[str]]:
    """In lower case. One that could be either is what the web writes more often: Jan, but EU."""
    rank = witnesses.rank
    names, abbreviations = set[str](), set(curated("abbreviations"))
    for lexeme in lexemes:
        texts = {form.text.lower().replace(".", "") for form in lexeme.forms}
        if _is_abbreviation(lexeme):
            abbreviations |= {text for text in texts if not _ROMAN_NUMERAL.fullmatch(text)}
        # The source lists the words of longer names one by one, The and World among them.
        elif lexeme.kind is Kind.NAME and rank(lexeme.lemma) <= rank(lexeme.lemma.lower()) * 2:
            names |= {*texts, lexeme.lemma.lower() + "s"}
    names -= {text for text in abbreviations if rank(text.title()) >= rank(text.upper())}
    names -= curated("abbreviations")
    return names, abbreviations - names


def _is_abbreviation(lexeme: Lexeme) -> bool:
    lemma = lexeme.lemma
    if lemma.endswith("."):
        return True
    capitals = sum(letter.isupper() for letter in lemma)
    return len(lemma) <= _LONGEST_ACRONYM and (lexeme.kind is Kind.ABBREVIATION or capitals > 1)
