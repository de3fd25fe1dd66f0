from collections import Counter
from random import Random

import pytest

from ordspil.backword import match
from ordspil.backword.actions import Guess, Wait
from ordspil.backword.cards import DECK, face_up, missing_cards
from ordspil.backword.computer.planning import Candidate, GuessTree
from ordspil.backword.dealing import deal
from ordspil.backword.index import common_index, indexes
from ordspil.game import Context
from ordspil.words import Lexicon, builtin
from tests.backword.playing import GAME, Playing

pytestmark = pytest.mark.slow

RUNGS = [rung.level for rung in GAME.ladder.rungs]
TOP = RUNGS[-1]
EVERY_LEVEL = pytest.mark.parametrize("level", RUNGS)


def choice(game, seat, level):
    return GAME.choose(game.view(seat), level, game.context, 0)


def laid_by(level, hands=60):
    for seed in range(hands):
        game = Playing(*deal(2, 8, Context(builtin(), Random(seed))), words=builtin(), seed=seed)
        yield game.view(0).hand, choice(game, 0, level).word


@pytest.mark.parametrize("hand", ["SKOLENAB", "EEEERRRSSTÅØ", "CJYÅÆØBF"])
def test_the_index_finds_what_trying_every_word_finds(hand):
    common = builtin().words(common_only=True, polite_only=True, max_length=len(hand))
    expected = {word for word in common if not missing_cards(word, hand)}
    assert set(common_index(builtin()).polite_words(hand)) == expected


@pytest.mark.parametrize("direction", ["backward", "forward"])
def test_the_index_finds_the_words_that_fit_the_cards_and_the_deck(direction):
    fits = (w for w in builtin().words(max_length=5) if face_up(w, 2, direction) == "EN")
    expected = {word for word in fits if len(word) == 5 and Counter(word) <= DECK}
    groups = [index[5] for index in indexes(builtin())]
    found = [word for each in groups for word in each.words(each.showing("EN", direction))]
    assert sorted(found) == sorted(expected)


def test_an_edited_word_list_reaches_the_computers():
    words = Lexicon.of(["SOL", "SKOLE"])
    assert choice(Playing("SKOLEN", "IS", words=words), 0, TOP).word == "SKOLE"
    edited = words.edited(added=["SKOLEN"], removed=["SKOLE"])
    assert choice(Playing("SKOLEN", "IS", words=edited), 0, TOP).word == "SKOLEN"


@EVERY_LEVEL
def test_a_computer_lays_a_polite_word_from_its_hand(level):
    for hand, word in laid_by(level):
        assert word in builtin()
        assert not builtin().is_rude(word)
        assert not missing_cards(word, hand)
        assert level == TOP or builtin().is_known(word)
        assert level in RUNGS[5:] or builtin().is_common(word)


def test_the_better_the_level_the_longer_its_words():
    easy, medium, hard = (sum(len(word) for _, word in laid_by(level)) for level in GAME.levels)
    assert easy < medium < hard


@EVERY_LEVEL
def test_a_rude_word_is_never_laid_even_when_the_hand_holds_no_other(level):
    words = Lexicon.of(["SKOLEN", "SK", "SOL"], rude=["SKOLEN", "SK"])
    assert choice(Playing("SKOLEN", "IS", words=words), 0, level).word == "SOL"
    assert choice(Playing("SK", "IS", words=words), 0, level).word == "KS"


def test_a_rude_word_is_guessed_and_a_masked_miss_is_not_repeated():
    words = Lexicon.of(["SKOLEN", "STOLEN"], rude=["SKOLEN", "STOLEN"])
    game = Playing.guessing("SKOLEN", "IS", computers=[1], words=words)
    game.guess(1, "STOLEN")
    assert {choice(game, 1, TOP) for _ in range(5)} == {Guess("SKOLEN")}


@EVERY_LEVEL
@pytest.mark.parametrize("known", [["KAPUT"], []])
def test_a_word_that_is_not_common_is_named_at_the_last_card(level, known):
    words = Lexicon.of(["KAPUT", "IS"], common=["IS"], known=known)
    game = Playing.guessing("KAPUT", "IS", computers=[1], words=words)
    game.turn(3)
    assert game.view().word.turned == "APUT"
    assert choice(game, 1, level) == Guess("KAPUT")


@EVERY_LEVEL
@pytest.mark.parametrize("direction", ["backward", "forward"])
@pytest.mark.parametrize("word", ["KAPUT", "RE", "SKOELN"])
def test_no_token_is_kept_facing_one_hidden_card(level, direction, word):
    game = Playing.guessing(word, "IS", computers=[1], words=builtin(), direction=direction)
    game.turn(len(word) - 2)
    while (shown := game.view().word) and shown.maker == 0:
        action = choice(game, 1, level)
        assert isinstance(action, Guess)
        game.act(1, action)


def test_a_word_outside_the_list_is_guessed_by_its_likeliest_letter():
    words = Lexicon.of(["HUSET", "HUSKE", "MUSEN", "IS"])
    game = Playing.guessing("HUSTA", "IS", computers=[1], words=words)
    game.turn(3)
    assert choice(game, 1, "easy") == Guess("HUSTA")


def test_a_word_comes_to_mind_sooner_the_more_familiar_it_is_and_the_fewer_cards_are_hidden():
    def named(turns, **marks):
        words = Lexicon.of(["SKOLEN", "IS"], **marks)
        game = Playing.guessing("SKOLEN", "IS", computers=[1], words=words)
        game.turn(turns)
        return sum(choice(game, 1, "medium") == Guess("SKOLEN") for _ in range(500))

    assert 0 < named(3, common=[], known=[]) < named(3, common=[]) < named(3) < 500
    assert named(0) < named(2) < named(3)


def test_a_word_whose_cards_it_has_seen_is_ruled_out():
    words = Lexicon.of(["SÅL"])
    for own_cards, action in [("IS", Guess("SÅL")), ("ÅR", Wait())]:
        game = Playing.guessing("SEL", own_cards, computers=[1], words=words)
        assert choice(game, 1, TOP) == action


@pytest.mark.parametrize(("favourite", "guesses"), [(1, False), (20, True)])
def test_a_last_token_is_spent_early_only_on_a_clear_favourite(favourite, guesses):
    words = [Candidate(favourite, "KAT"), *(Candidate(1, word) for word in ("NET", "LIT", "ROT"))]
    assert GuessTree(words, face_down=[1, 0], survival=1).guess_is_best(tokens=1) == guesses


def test_rivals_make_waiting_worth_less():
    words = [Candidate(1, word) for word in ("KAT", "NET", "LIT", "ROT")]
    assert GuessTree(words, face_down=[1, 0], survival=0.4).guess_is_best(tokens=1)


def test_the_same_seed_gives_the_same_game():
    games = [match.play(GAME.levels, builtin(), seed) for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


@pytest.mark.parametrize("levels", [("medium", "hard"), ("easy", "medium")])
def test_the_better_level_wins_from_the_worse_seat(levels):
    assert sum(match.play(levels, builtin(), seed).winners == (1,) for seed in range(40)) >= 28
