"""Properties of random games, played by people who misspell, stall, drop out and come back."""

from contextlib import suppress
from dataclasses import replace
from functools import reduce
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ordspil.backword.actions import Guess, Lay, Vote, Wait
from ordspil.backword.cards import turning_order
from ordspil.backword.dealing import deal
from ordspil.backword.refusals import AlreadyGuessed
from ordspil.game import Context, Refusal
from ordspil.words import builtin
from tests.backword.playing import GAME, Playing

pytestmark = pytest.mark.slow

MOST_ACTIONS = 3000

tables = st.fixed_dictionaries(
    {
        "seats": st.integers(2, 5),
        "seed": st.integers(0, 2**32),
        "hand_size": st.sampled_from([8, 10, 12]),
        "direction": st.sampled_from(["backward", "forward"]),
        "any_word": st.booleans(),
        "seconds": st.sampled_from([None, 10]),
    }
)
for_random_tables = settings(max_examples=12)


def random_game(seats, seed, **options):
    """Yields the game after every action, until it is over."""
    chance = Random(seed)
    hands = deal(seats, options["hand_size"], Context(builtin(), chance))
    computers = chance.sample(range(seats), chance.randrange(seats))
    options["youngest"] = chance.randrange(seats)
    game = Playing(*hands, computers=computers, words=builtin(), seed=seed, **options)
    for _ in range(MOST_ACTIONS):
        yield game
        if game.standing.over:
            return
        act_at_random(game, chance)
    raise AssertionError("The game does not end")


def act_at_random(game, chance):
    seat, anyone = chance.choice(game.waiting_for), chance.choice(game.state.seats)
    view, roll = game.view(seat), chance.random()
    if roll < 0.03:
        chance.choice([game.drop, game.rejoin])(anyone)
    elif roll < 0.08:
        game.expire()
    elif roll < 0.2:
        with suppress(Refusal):
            game.act(anyone, random_action(game.view(anyone), chance))
    elif view.phase == "voting":
        game.vote(seat, chance.random() < 0.7)
    else:
        # A person cannot read a masked guess, and may repeat it.
        with suppress(AlreadyGuessed):
            game.act(seat, GAME.choose(view, chance.choice(GAME.levels), game.context, 0))


def random_action(view, chance):
    word = "".join(chance.sample(view.hand, chance.randint(1, 5)))
    if view.word and chance.random() < 0.7:
        blanks = "E" * (view.word.length - len(view.word.turned))
        word = chance.choice([blanks + view.word.turned, view.word.turned + blanks])
    return chance.choice([Lay(word), Lay(word), Guess(word), Wait(), Vote(True)])


def with_other_secrets(game, seat):
    """The state replayed from a log in which all that the seat must not know is different."""
    state = game.state
    start = max(n for n, event in enumerate(game.log) if event.type == "deal")
    revealed = {event.maker for event in game.log[start:] if event.type == "reveal"}

    def disguised(event):
        if event.type == "deal":
            hands = (h if n == seat else "X" * len(h) for n, h in enumerate(event.hands))
            return replace(event, hands=tuple(hands))
        if event.type != "lay" or event.seat in revealed:
            return event
        if event.seat == seat:
            return replace(event, listed=not event.listed)
        in_play = state.contest and state.contest.maker == event.seat
        order = turning_order(len(event.word), state.options.direction)
        up = order[: len(state.contest.turned)] if in_play else ()
        word = "".join(c if place in up else "X" for place, c in enumerate(event.word))
        return replace(event, word=word, listed=not event.listed)

    log = [*game.log[:start], *map(disguised, game.log[start:])]
    return reduce(GAME.apply, log, GAME.initial(state.options, len(state.seats)))


def outcome(state, seat, action, context):
    try:
        return GAME.decide(state, seat, action, context)[0].type
    except Refusal as refusal:
        return refusal.reason, vars(refusal)


@for_random_tables
@given(tables)
def test_every_game_ends_with_one_winner_and_never_waits_for_nobody(table):
    news, step = (), 0
    for game in random_game(**table):
        assert game.waiting_for or game.standing.over
        assert game.view().events[: len(news)] == news
        assert game.standing.step >= step
        assert all(0 <= tokens <= 5 for tokens in game.view().tokens)
        news, step = game.view().events, game.standing.step
    (winner,) = game.standing.winners
    assert game.scores[winner] >= 24
    assert sorted(game.scores)[-2] < game.scores[winner]


@for_random_tables
@given(tables)
def test_no_view_or_refusal_depends_on_a_face_down_card_a_hand_or_a_spelling(table):
    chance = Random(table["seed"])
    for game in random_game(**table):
        if chance.random() > 0.15:
            continue
        seat = chance.choice([None, *game.state.seats])
        other = with_other_secrets(game, seat)
        assert other != game.state
        assert GAME.view(other, seat) == game.view(seat)
        assert GAME.standing(other) == game.standing
        if seat is not None:
            action, context = random_action(game.view(seat), chance), Context(builtin(), chance)
            assert outcome(other, seat, action, context) == outcome(
                game.state, seat, action, context
            )


@for_random_tables
@given(tables)
def test_a_game_loads_from_its_stored_events_alone(table):
    *_, game = random_game(**table)
    stored = [GAME.events.dump_json(event) for event in game.log]
    start = GAME.initial(game.state.options, table["seats"])
    assert reduce(GAME.apply, map(GAME.events.validate_json, stored), start) == game.state
