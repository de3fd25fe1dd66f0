"""Judges what a player does: each action is refused, or becomes one event."""

from ordspil.backword import refusals
from ordspil.backword.actions import Action, Guess, Lay, Vote, Wait
from ordspil.backword.cards import face_up, missing_cards
from ordspil.backword.events import Event, Guessed, Laid, Voted, Waited
from ordspil.backword.state import Contest, State
from ordspil.game import GameOver, GamePaused, NotYourTurn
from ordspil.words import ALPHABET, MIN_LENGTH, Lexicon, normalise


def judge(state: State, seat: int, action: Action, words: Lexicon) -> Event:
    if state.winner is not None:
        raise GameOver
    if state.paused_by is not None and seat not in state.computers:
        raise GamePaused
    match action:
        case Lay(text):
            return _lay(state, seat, text, words)
        case Guess(text):
            return _guess(state, seat, text, words)
        case Wait():
            return _wait(state, seat)
        case Vote(accept):
            return _vote(state, seat, accept)


def spell(text: str, hand: str) -> str:
    """The typed text as a word of cards from the hand. It need not be in the word list."""
    word = _letters(text)
    if missing := missing_cards(word, hand):
        raise refusals.CardsNotInHand(missing)
    if len(word) < MIN_LENGTH:
        raise refusals.WordTooShort
    return word


def _letters(text: str) -> str:
    word = normalise(text)
    if not set(word) <= set(ALPHABET):
        raise refusals.NotLetters
    return word


def _lay(state: State, seat: int, text: str, words: Lexicon) -> Laid:
    if state.laid[seat]:
        raise refusals.AlreadyLaid
    word = spell(text, state.hands[seat])
    return Laid(seat, word, listed=word in words)


def _contest_for(state: State, seat: int) -> Contest:
    """The word in play, if the seat has a guess left on it."""
    contest = state.contest
    if contest is None or not contest.is_open:
        raise refusals.NothingToGuess
    if seat == contest.maker:
        raise refusals.OwnWord
    if not contest.tokens(seat):
        raise refusals.NoTokens
    return contest


def _guess(state: State, seat: int, text: str, words: Lexicon) -> Guessed:
    contest = _contest_for(state, seat)
    by_computer = seat in state.computers
    if seat not in state.guessers:
        raise NotYourTurn if by_computer else refusals.TooLateToGuess
    word, secret, direction = _letters(text), contest.laid.word, state.options.direction
    if len(word) != len(secret):
        raise refusals.WrongLength(len(secret))
    if face_up(word, len(contest.turned), direction) != contest.turned:
        raise refusals.ContradictsCards(contest.turned, direction)
    if any(guess.word == word for guess in contest.guesses):
        raise refusals.AlreadyGuessed(word)
    right = word == secret
    return Guessed(seat, word, right, masked=by_computer and not right and words.is_rude(word))


def _wait(state: State, seat: int) -> Waited:
    if seat in _contest_for(state, seat).finished:
        raise refusals.AlreadyFinished
    return Waited(seat)


def _vote(state: State, seat: int, accept: bool) -> Voted:
    if state.contest is None or state.phase != "voting":
        raise refusals.NoVote
    if seat == state.contest.maker:
        raise refusals.OwnWord
    if seat not in state.voters:
        raise NotYourTurn if seat in state.computers else refusals.AlreadyVoted
    return Voted(seat, accept)
