"""Which words a computer must not bring to a family's table."""

import re
from collections.abc import Sequence

from tools.wordlist.curated import curated
from tools.wordlist.lexeme import Lexeme


def rude_forms(lexemes: Sequence[Lexeme]) -> set[str]:
    """Every form of every rude lemma, valid or not: whoever runs a site may add it."""
    parts = re.compile("|".join(sorted(curated("rude_parts"))))
    compounds = {lexeme.lemma for lexeme in lexemes if parts.search(lexeme.lemma)}
    lemmas = curated("rude_lemmas") | compounds - curated("innocent_lemmas")
    verbal_nouns = {lemma + "n" for lemma in lemmas if lemma.endswith("e")}
    rude = [x for x in lexemes if x.lemma in lemmas or x.lemma in verbal_nouns]
    forms = {form.text for lexeme in rude for form in lexeme.forms}
    return (forms | lemmas) - curated("innocent")
