"""Why Backword says no. A refusal costs nothing, and depends on no other seat's secret."""

from dataclasses import dataclass

from ordspil.game import Refusal


class NoSuchYoungest(Refusal):
    """The option `youngest` names a seat that the table does not have."""


class NotLetters(Refusal):
    """The word has a character outside the alphabet."""


class WordTooShort(Refusal):
    """A laid word needs two letters."""


@dataclass
class CardsNotInHand(Refusal):
    missing: str


class AlreadyLaid(Refusal):
    """The seat has laid its word for this round."""


class NothingToGuess(Refusal):
    """No word is being guessed."""


class OwnWord(Refusal):
    """A maker neither guesses nor votes on the word."""


class NoTokens(Refusal):
    """The seat has spent its guesses on this word."""


class TooLateToGuess(Refusal):
    """The people have finished with this letter, and the computers are guessing."""


class AlreadyFinished(Refusal):
    """The seat has finished with this letter."""


@dataclass
class WrongLength(Refusal):
    length: int


@dataclass
class ContradictsCards(Refusal):
    turned: str
    direction: str


@dataclass
class AlreadyGuessed(Refusal):
    word: str


class NoVote(Refusal):
    """No vote is open."""


class AlreadyVoted(Refusal):
    """The seat has voted on this word."""
