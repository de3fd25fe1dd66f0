import ordspil.web.app  # noqa: F401  Loads every refusal.
from ordspil.game import Refusal
from ordspil.ordkamp.refusals import NotAWord, NotOnRack
from ordspil.web.danish import all_wording, message_for


def causes(kind=Refusal):
    for subclass in kind.__subclasses__():
        yield from causes(subclass) if subclass.__subclasses__() else [subclass]


def test_every_refusal_has_danish_words():
    assert set(causes()) - set(all_wording()) == set()


def test_lists_are_joined_as_in_danish():
    assert message_for(NotAWord(("AX", "BX", "CX"))) == "AX, BX og CX står ikke i ordlisten."
    assert message_for(NotOnRack("A?")) == "Du mangler A og en blank brik blandt dine brikker."
