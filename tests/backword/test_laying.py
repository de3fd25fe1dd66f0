from collections import Counter
from random import Random

import pytest
from pydantic import ValidationError

from ordspil.backword import refusals
from ordspil.backword.actions import Draft, Options
from ordspil.backword.cards import DECK, missing_cards
from ordspil.backword.dealing import deal
from ordspil.game import Context, NoHint, NotAWord
from ordspil.words import Lexicon, builtin
from tests.backword.playing import GAME, WORDS, Playing


def test_the_deck_has_104_cards_of_25_letters():
    assert (DECK.total(), len(DECK), DECK["E"], DECK["R"], DECK["Å"]) == (104, 25, 15, 9, 1)


@pytest.mark.parametrize("hand_size", [8, 10, 12])
def test_five_hands_come_from_one_deck(hand_size):
    state = GAME.initial(Options(hand_size=hand_size), 5)
    for seed in range(30):
        _, dealt = GAME.begin(state, frozenset(), Context(builtin(), Random(seed)))
        assert [len(hand) for hand in dealt.hands] == [hand_size] * 5
        assert Counter("".join(dealt.hands)) <= DECK


def test_a_hand_with_only_rare_or_rude_words_is_dealt_again():
    words = Lexicon.of(["ER", "EN", "IS"], common=["EN", "IS"], rude=["EN"])
    for seed in range(30):
        for hand in deal(2, 8, Context(words, Random(seed))):
            assert not missing_cards("IS", hand)


def test_a_list_that_no_hand_can_use_still_gives_a_deal():
    assert len(deal(2, 8, Context(Lexicon.of(["WC"]), Random(0)))) == 2


def test_everybody_lays_in_the_same_step_and_only_the_length_shows():
    game = Playing("SKOLENAB", "SOLISABC", "ERENISAB")
    game.lay(1, "SOL")
    assert (game.standing.step, game.waiting_for) == (1, (0, 2))
    assert game.view(0).lengths == (None, 3, None)
    assert (game.view(0).own_word, game.view(1).own_word) == (None, "SOL")


def test_computers_lay_once_the_people_have():
    game = Playing("SOL", "SOL", "SOL", computers=[0, 2])
    assert game.waiting_for == (1,)
    game.lay(1, "SOL")
    assert game.waiting_for == (0, 2)


@pytest.mark.parametrize(
    ("typed", "word"),
    [("blåbær", "BLÅBÆR"), ("bla\u030abær", "BLÅBÆR"), (" idé ", "IDE"), ("Å l", "ÅL")],
)
def test_a_word_may_be_typed_in_any_way(typed, word):
    game = Playing("BLÅBÆRIDE", "SOL")
    game.lay(0, typed)
    assert game.view(0).own_word == word


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("SOLO", refusals.CardsNotInHand),
        ("S", refusals.WordTooShort),
        ("", refusals.WordTooShort),
        ("S0L", refusals.NotLetters),
        ("<b>", refusals.NotLetters),
    ],
)
def test_a_word_needs_two_or_more_cards_from_the_hand(typed, refusal):
    with pytest.raises(refusal):
        Playing("SKOLEN", "SOL").lay(0, typed)


def test_the_refusal_names_the_missing_cards():
    with pytest.raises(refusals.CardsNotInHand) as refused:
        Playing("SKOLEN", "SOL").lay(0, "SOLOER")
    assert refused.value.missing == "OR"


def test_a_laid_word_cannot_be_changed():
    game = Playing("SKOLEN", "SOL")
    game.lay(0, "SOL")
    with pytest.raises(refusals.AlreadyLaid):
        game.lay(0, "SKOLEN")


@pytest.mark.parametrize(
    ("options", "warned"),
    [({}, True), ({"spelling_help": False}, False), ({"any_word": True}, False)],
)
def test_spelling_help_warns_of_a_word_outside_the_list(options, warned):
    view = Playing("SKOLEN", "SOL", **options).view(0)
    assert GAME.preview(view, Draft("skolen"), WORDS).refusal is None
    assert isinstance(GAME.preview(view, Draft("skoeln"), WORDS).refusal, NotAWord) == warned


def test_a_preview_checks_the_cards_even_without_spelling_help():
    view = Playing("SKOLEN", "SOL", spelling_help=False).view(0)
    assert GAME.preview(view, Draft("STOLEN"), WORDS).refusal.missing == "T"


def test_a_hint_is_a_common_polite_word_from_the_hand():
    words = Lexicon.of(["SOLEN", "SKOLE", "SOL", "IS"], ["SKOLE", "SOL", "IS"], rude=["SKOLE"])
    game = Playing("SKOLEN", "BCD")
    assert GAME.hint(game.view(0), words).word == "SOL"
    with pytest.raises(NoHint):
        GAME.hint(game.view(1), words)


@pytest.mark.parametrize(
    "options",
    [
        {"hand_size": 9},
        {"direction": "up"},
        {"youngest": -1},
        {"youngest": True},
        {"any_word": "yes"},
        {"seconds": 0},
        {"seconds": "30"},
        {"seconds": float("nan")},
        {"jokers": 2},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(ValidationError):
        GAME.options.validate_python(options)


def test_the_youngest_must_sit_at_the_table():
    with pytest.raises(refusals.NoSuchYoungest):
        GAME.initial(Options(youngest=2), 2)


@pytest.mark.parametrize(
    "action",
    [
        {"word": "SOL"},
        {"type": "lay"},
        {"type": "lay", "word": 7},
        {"type": "guess", "word": "A" * 101},
        {"type": "wait", "word": "SOL"},
        {"type": "vote", "accept": "no"},
    ],
)
def test_malformed_actions_are_refused(action):
    with pytest.raises(ValidationError):
        GAME.actions.validate_python(action)


def test_a_game_that_has_not_begun_has_a_view_and_waits_for_nobody():
    state = GAME.initial(Options(), 3)
    view, standing = GAME.view(state, 0), GAME.standing(state)
    assert (view.hand, view.word, view.events) == ("", None, ())
    assert (standing.step, standing.waiting_for, standing.over) == (0, (), False)
