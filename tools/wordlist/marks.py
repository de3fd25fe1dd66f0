"""Which words are common, and which are rude."""

from collections.abc import Iterable, Sequence

from ordspil.words import is_playable, normalise
from tools.wordlist.curated import curated
from tools.wordlist.lexeme import Lexeme
from tools.wordlist.validity import Witnesses


def common_words(valid: Sequence[Lexeme], witnesses: Witnesses) -> set[str]:
    """The forms that are frequent in Danish text, as Danish words."""
    promoted, demoted = curated("common"), curated("uncommon")
    common = set()
    for lexeme in valid:
        texts = {form.text for form in lexeme.forms}
        frequent = {text for text in texts if text in witnesses.danish} - demoted
        # BAD is frequent in English too, but BADET shows that the Danish word is in use.
        if not all(map(witnesses.may_be_foreign_or_a_name, frequent)):
            common |= frequent
        common |= texts & promoted
    return _tiles(common)


def rude_words(lexemes: Sequence[Lexeme]) -> set[str]:
    """Every form of every rude lemma, valid or not: whoever runs a site may add it."""
    lemmas = curated("rude_lemmas")
    forms = {form.text for x in lexemes if x.lemma in lemmas for form in x.forms}
    return _tiles((forms | lemmas) - curated("innocent"))


def _tiles(texts: Iterable[str]) -> set[str]:
    return set(filter(is_playable, map(normalise, texts)))
