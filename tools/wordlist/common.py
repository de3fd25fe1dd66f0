"""Which words are common: those that a family says.

Frequency alone cannot tell, since the web writes VEDTÆGT more often than SNEMAND. So a linear model
learns from labelled lemmas how frequency and subject together mark a family's words.
"""

from collections.abc import Iterator, Sequence, Set
from itertools import compress
from math import log

import numpy as np
from numpy.typing import NDArray

from ordspil.words import Feature as F  # noqa: N817
from tools.wordlist.curated import curated, without_curated
from tools.wordlist.known import follows
from tools.wordlist.lexeme import Lexeme
from tools.wordlist.usage import STRAINED, Usage
from tools.wordlist.witnesses import Vectors, Witnesses

# Ranks on the web.
_CANDIDATES = 300_000
_PLAIN_FORM = 300_000
_RARE_FORM = 40_000

_SHORT = 6
# A Zipf frequency: 20 times in a million words.
_EVERYWHERE = 4.3
_RARE_INFLECTIONS = STRAINED | {F.PRESENT_PARTICIPLE}
# The model's output is near 1 for a family's word, and near 0 for another.
_THRESHOLD = 0.47
_REGULARISATION = 3.0


def family_lexemes(
    valid: Sequence[Lexeme], witnesses: Witnesses, usage: Usage, vectors: Vectors
) -> list[Lexeme]:
    family = curated("sample_family") | curated("family")
    other = curated("sample_other") | curated("not_family")
    lexemes = [
        *_chosen_by_model(valid, witnesses, usage, vectors),
        *(x for x in valid if _is_basic(x, witnesses, usage)),
    ]
    return [*(x for x in lexemes if x.lemma not in other), *(x for x in valid if x.lemma in family)]


def _is_basic(lexeme: Lexeme, witnesses: Witnesses, usage: Usage) -> bool:
    """Whether frequency alone decides: it is very frequent, or too short or ambiguous to model."""
    if len(lexeme.lemma) > _SHORT and usage.of_lexeme(lexeme) <= _CANDIDATES:
        own = (form.text for form in lexeme.forms if usage.is_unambiguous(form.text))
        return any(witnesses.danish.get(text, 0) >= _EVERYWHERE for text in own)
    frequent = [form.text for form in lexeme.forms if form.text in witnesses.danish]
    # BAD is frequent in English too, but BADET shows that the Danish word is in use.
    return lexeme.lemma in frequent and not all(map(witnesses.may_be_foreign_or_a_name, frequent))


def _chosen_by_model(
    valid: Sequence[Lexeme], witnesses: Witnesses, usage: Usage, vectors: Vectors
) -> Iterator[Lexeme]:
    labels = dict.fromkeys(curated("sample_other"), 0.0) | dict.fromkeys(
        curated("sample_family"), 1.0
    )
    candidates = [x for x in valid if usage.of_lexeme(x) <= _CANDIDATES]
    features = np.array([_features(x, witnesses, usage, vectors) for x in candidates])
    sample = {index: labels[x.lemma] for index, x in enumerate(candidates) if x.lemma in labels}
    weights = _ridge(features[list(sample)], np.array(list(sample.values())))
    return compress(candidates, features @ weights >= _THRESHOLD)


def _features(lexeme: Lexeme, witnesses: Witnesses, usage: Usage, vectors: Vectors) -> list[float]:
    texts = sorted({f.text for f in lexeme.forms if f.text in vectors})
    own = [text for text in texts if usage.is_unambiguous(text)]
    subject = np.mean([vectors[t] / np.linalg.norm(vectors[t]) for t in own], axis=0, dtype=float)
    spoken = max(witnesses.danish.get(text, 2.5) for text in own)
    spelt = lexeme.lemma in witnesses.spelling
    return [*subject, log(usage.of_lexeme(lexeme)), spoken, len(own), len(lexeme.lemma), spelt, 100]


def _ridge(features: NDArray[np.float64], labels: NDArray[np.float64]) -> NDArray[np.floating]:
    penalty = _REGULARISATION * np.eye(features.shape[1])
    return np.linalg.solve(features.T @ features + penalty, features.T @ labels)


def common_forms(
    family: Sequence[Lexeme], known: Set[str], witnesses: Witnesses, usage: Usage
) -> set[str]:
    said = {text for lexeme in family for text in _said(lexeme, witnesses, usage)}
    return without_curated(said & known | curated("common"), "uncommon")


def _said(lexeme: Lexeme, witnesses: Witnesses, usage: Usage) -> Iterator[str]:
    rank = usage.of_lexeme(lexeme)
    for form in lexeme.forms:
        if form.text in witnesses.danish and F.GENITIVE not in form.inflection:
            said = True
        elif not _RARE_INFLECTIONS.isdisjoint(form.inflection):
            said = usage.of_form(form, rank) <= _RARE_FORM
        else:
            said = (
                form.text == lexeme.lemma
                or usage.of_form(form, rank) <= _PLAIN_FORM
                or follows(form, lexeme, witnesses, usage)
            )
        if said:
            yield form.text
