"""A Backword table's clocks, with time that the test sets."""

from random import Random

import pytest

from ordspil.backword.clock import EARLY_COUNT, LATE_COUNT
from ordspil.backword.events import Dealt
from ordspil.game import GamePaused, NoPause
from ordspil.ids import Player
from ordspil.tables import lobby, pace, play, refusals
from ordspil.tables.lobby import SeatRequest
from ordspil.tables.table import LONGEST_HOLD, TimedContext
from tests.backword.playing import GAME, WORDS
from tests.support.backword import WAIT, guess, lay

ANNA, BO, CARL = (Player.alone(name) for name in ("anna", "bo", "carl"))
LAID = ("SKOLEN", "STOLEN", "BLÅBÆR")


class Sitting:
    """Three seats, held by these players."""

    def __init__(self, players=(ANNA, BO, CARL), **options):
        self.now, self.players, self.keys = 1000.0, players, 0
        seats = [SeatRequest("here" if each is ANNA else "invite") for each in players]
        self.table = lobby.create(GAME, ANNA, seats, options, self.context)
        for each in players:
            self.table = lobby.join(self.table, each, each.id, self.context)
        self.table = self.table.after([Dealt(LAID)], self.now)

    @classmethod
    def guessing(cls, **options):
        sitting = cls(**options)
        for seat, word in enumerate(LAID):
            sitting.act(seat, lay(word))
        return sitting

    @property
    def context(self):
        return TimedContext(WORDS, Random(0), self.now)

    @property
    def step(self):
        return self.table.standing.step

    @property
    def turned(self):
        return self.table.view(None).word.turned

    def do(self, change, *arguments):
        self.table = change(self.table, *arguments, self.context)

    def act(self, seat, action):
        self.keys += 1
        submission = play.Submission(str(self.keys), self.step, seat, action)
        self.do(play.act, self.players[seat], submission)

    def type(self, seat):
        self.do(pace.hold_for_typing, self.players[seat], seat, self.step)

    def watch(self, seconds):
        """Let time pass with the scheduler at work, and a page that asks for the next card."""
        for _ in range(seconds):
            self.now += 1
            self.do(play.expire)
            self.do(pace.end_count, self.step)

    def drop_in(self, seat):
        return play.seconds_until_drop(self.table, seat, self.now)


def test_cards_turn_after_a_count_that_is_longer_near_the_end():
    game, counts = Sitting.guessing(paced=True), {}
    while game.table.view(None).word.maker == 0:
        counts[game.turned] = game.table.view(None).count
        game.watch(1)
    assert list(counts) == ["N", "EN", "LEN", "OLEN", "KOLEN"]
    assert list(counts.values()) == [EARLY_COUNT] * 2 + [LATE_COUNT] * 3


def test_a_card_turns_neither_early_nor_twice():
    game = Sitting.guessing(paced=True)
    step, game.now = game.step, game.table.time_up_at - 0.1
    assert pace.end_count(game.table, step, game.context) is game.table
    game.now += 0.1
    game.do(pace.end_count, step)
    game.now = game.table.time_up_at
    game.do(pace.end_count, step)
    assert game.turned == "EN"


def test_a_card_turns_at_once_when_all_are_ready_but_not_under_one_who_types_after_all():
    game = Sitting.guessing(paced=True)
    game.act(1, WAIT)
    game.type(1)
    game.act(2, WAIT)
    assert game.turned == "N"
    game.act(1, WAIT)
    assert game.turned == "EN"


def test_typing_holds_the_card_up_to_a_limit_and_the_maker_holds_nothing():
    game = Sitting.guessing(paced=True)
    due = game.table.time_up_at
    assert pace.hold_for_typing(game.table, ANNA, 0, game.step, game.context) is game.table
    assert pace.hold_for_typing(game.table, BO, 1, game.step - 1, game.context) is game.table
    while game.turned == "N":
        game.type(1)
        game.watch(1)
    assert game.now == pytest.approx(due + LONGEST_HOLD, abs=1)
    assert game.table.seats[1].typing_until is None


def test_a_guess_shortens_its_typists_hold():
    game = Sitting.guessing(paced=True)
    game.now = game.table.time_up_at
    game.type(1)
    game.act(1, guess("STOLEN"))
    assert game.now < game.table.time_up_at < game.now + pace.TYPING_SECONDS


def test_a_table_that_nobody_watches_stands_still_and_then_counts_anew():
    game = Sitting.guessing(paced=True)
    game.now += 3600
    game.do(play.expire)
    game.do(pace.end_count, game.step)
    assert game.turned == "N"
    assert game.table.time_up_at > game.now + EARLY_COUNT
    assert game.drop_in(2) == GAME.patience


def test_a_pause_stops_every_clock_and_every_action():
    game = Sitting.guessing(paced=True)
    game.watch(5)
    game.do(pace.pause, BO, None)
    game.do(pace.pause, CARL, None)
    game.watch(100)
    assert (game.turned, game.table.view(0).paused_by, game.drop_in(2)) == ("N", (1,), None)
    with pytest.raises(GamePaused):
        game.act(2, guess("SKOLEN"))
    with pytest.raises(refusals.TooEarlyToDrop):
        game.do(play.drop, ANNA, 2)
    game.do(pace.resume)
    assert game.table.time_up_at > game.now + EARLY_COUNT
    assert game.drop_in(2) == GAME.patience - 5


def test_people_may_leave_in_a_pause():
    game = Sitting.guessing(paced=True)
    game.do(pace.pause, BO, None)
    for player in (BO, CARL):
        game.do(play.leave, player)
    game.do(play.let_quick_computers_act)
    assert (game.table.standing.waiting_for, game.table.standing.paused) == ((0,), True)


@pytest.mark.parametrize("options", [{}, {"seconds": 15}])
def test_a_game_that_is_not_paced_knows_no_pause_and_no_hold(options):
    game = Sitting.guessing(**options)
    with pytest.raises(NoPause):
        game.do(pace.pause, BO, None)
    assert pace.hold_for_typing(game.table, BO, 1, game.step, game.context) is game.table
    game.now += 20
    assert pace.end_count(game.table, game.step, game.context) is game.table


@pytest.mark.parametrize("paced", [False, True])
def test_a_card_that_turns_by_itself_does_not_restart_the_minute(paced):
    game = Sitting.guessing(seconds=15, paced=paced)
    game.watch(50)
    game.act(1, guess("KJOLEN"))
    assert game.drop_in(2) == 10
    game.watch(10)
    assert game.drop_in(1) > 30
    game.do(play.drop, ANNA, 2)
    assert game.table.seats[2].has_stand_in


def test_someone_who_only_watched_has_a_whole_minute_for_the_next_word():
    game = Sitting.guessing(paced=True)
    while game.table.view(None).word:
        game.watch(1)
    assert [game.drop_in(seat) for seat in range(3)] == [GAME.patience] * 3


@pytest.mark.parametrize("first_is_dropped", [False, True])
def test_each_at_one_phone_has_a_minute_of_their_own_to_lay(first_is_dropped):
    game = Sitting((ANNA, ANNA, CARL))
    game.now += 70
    assert [game.drop_in(0), game.drop_in(1)] == [0, None]
    if first_is_dropped:
        game.do(play.drop, CARL, 0)
    else:
        game.act(0, lay("SKOLEN"))
    assert game.drop_in(1) == GAME.patience


def test_a_press_for_the_whole_phone_leaves_a_stand_in_where_it_is():
    game = Sitting.guessing(players=(ANNA, ANNA, CARL), youngest=2)
    game.now += 60
    game.do(play.drop, CARL, 0)
    game.do(play.act, ANNA, play.Submission("both", game.step, None, WAIT))
    assert game.table.seats[0].has_stand_in
