import ordspil.web.app  # noqa: F401  Loads every refusal.
from ordspil.game import NotAWord, Refusal
from ordspil.ordkamp.refusals import NotOnRack
from ordspil.web.danish import WORDING, message_for
from ordspil.words import builtin


def causes(kind=Refusal):
    for subclass in kind.__subclasses__():
        yield subclass
        yield from causes(subclass)


def test_a_refused_word_is_called_a_name_or_an_abbreviation_where_that_is_known():
    refusal = NotAWord.of(["VIBORG", "OSV", "HUSØ", "TV", "PC", "OSV"], builtin())
    assert message_for(refusal) == (
        "VIBORG er et navn, og navne tæller ikke. OSV er en forkortelse og tæller ikke."
        " HUSØ står ikke i ordlisten."
        " TV og PC er forkortelser, som kun tæller med Ordkamps husregel Bogstavord."
    )


def test_every_refusal_has_danish_words():
    assert set(causes()) - set(WORDING) == set()


def test_lists_are_joined_as_in_danish():
    assert message_for(NotAWord(("AX", "BX", "CX"))) == "AX, BX og CX står ikke i ordlisten."
    assert message_for(NotOnRack("A?")) == "Du mangler A og en blank brik blandt dine brikker."
