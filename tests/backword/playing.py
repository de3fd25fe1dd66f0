"""A game of Backword that a test plays by hand, with the cards that it chooses."""

from functools import reduce
from random import Random

from ordspil.backword.actions import Guess, Lay, Options, Vote, Wait
from ordspil.backword.events import Began, Dealt
from ordspil.backword.game import Backword
from ordspil.game import Context
from ordspil.words import Lexicon

GAME = Backword()
WORDS = Lexicon.of(
    ["SKOLEN", "STOLEN", "KJOLEN", "SOLEN", "SKOLE", "SOL", "EN", "ER", "IS", "ÅL", "BLÅBÆR", "IDE"]
)


class Playing:
    def __init__(self, *hands, computers=(), words=WORDS, seed=0, **options):
        self.context = Context(words, Random(seed))
        self.state = GAME.initial(Options(**options), len(hands))
        self.log = []
        self.record([Began(tuple(computers)), Dealt(hands)])

    @classmethod
    def guessing(cls, *laid, **settings):
        """A game in which every seat has laid its word, and the first card is up."""
        game = cls(*laid, **settings)
        for seat, word in enumerate(laid):
            game.lay(seat, word)
        return game

    def record(self, events):
        self.log.extend(events)
        self.state = reduce(GAME.apply, events, self.state)

    def act(self, seat, action):
        self.record(GAME.decide(self.state, seat, action, self.context))

    def lay(self, seat, word):
        self.act(seat, Lay(word))

    def guess(self, seat, *words):
        for word in words:
            self.act(seat, Guess(word))

    def wait(self, *seats):
        for seat in seats:
            self.act(seat, Wait())

    def vote(self, seat, accept):
        self.act(seat, Vote(accept))

    def turn(self, cards=1):
        """Let everybody finish with so many letters."""
        for _ in range(cards):
            step = self.standing.step
            while self.standing.step == step and self.standing.waiting_for:
                self.wait(self.standing.waiting_for[0])

    def expire(self):
        self.record(GAME.expire(self.state, self.context))

    def drop(self, seat):
        self.record(GAME.drop(self.state, seat, self.context))

    def rejoin(self, seat):
        self.record(GAME.rejoin(self.state, seat, self.context))

    def view(self, seat=None):
        return GAME.view(self.state, seat)

    @property
    def standing(self):
        return GAME.standing(self.state)

    @property
    def scores(self):
        return self.standing.scores

    @property
    def waiting_for(self):
        return self.standing.waiting_for
