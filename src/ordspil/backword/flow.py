"""What happens by itself: cards are turned, words revealed and scored, and new hands dealt."""

from ordspil.backword.cards import face_up
from ordspil.backword.dealing import deal
from ordspil.backword.events import Dealt, Event, Revealed, Scored, Turned, Verdict, VoteOpened, Won
from ordspil.backword.state import TARGET, Contest, State, apply
from ordspil.game import Context


def with_consequences(state: State, event: Event, context: Context) -> list[Event]:
    """The event and all that follows from it, until a seat must act or the game is won."""
    happened = [event]
    while following := _next(state := apply(state, happened[-1]), context):
        happened.append(following)
    return happened


def _next(state: State, context: Context) -> Event | None:
    contest = state.contest
    if state.winner is not None:
        return None
    if state.round == 0:
        return _deal(state, context)
    if contest is None:
        return None if state.waiting_for else _turn(state, state.options.youngest, 1)
    if contest.outcome is None:
        return _during_guessing(state, contest)
    if not contest.settled:
        return _after_reveal(state, contest)
    return _after_scoring(state, contest, context)


def _deal(state: State, context: Context) -> Dealt:
    return Dealt(deal(len(state.seats), state.options.hand_size, context))


def _turn(state: State, maker: int, count: int) -> Turned:
    laid = state.laid[maker]
    assert laid is not None
    return Turned(maker, len(laid.word), face_up(laid.word, count, state.options.direction))


def _during_guessing(state: State, contest: Contest) -> Event | None:
    maker, word = contest.maker, contest.laid.word
    if contest.guesser is not None:
        return Revealed(maker, word, "guessed")
    if not state.token_holders:
        return Revealed(maker, word, "no_tokens")
    if state.waiting_for:
        return None
    if len(contest.turned) + 1 == len(word):
        return Revealed(maker, word, "all_turned")
    return _turn(state, maker, len(contest.turned) + 1)


def _after_reveal(state: State, contest: Contest) -> Event | None:
    if contest.laid.listed:
        return _score(contest, "listed")
    if state.options.any_word:
        return _score(contest, "agreed")
    if contest.votes is None:
        return VoteOpened() if state.voters else _score(contest, "misspelt")
    if not all(vote.accept for vote in contest.votes):
        return _score(contest, "misspelt")
    if state.voters:
        return None
    # If every voter has dropped out, nobody has accepted the word: the maker must not gain by it.
    return _score(contest, "accepted" if contest.votes else "misspelt")


def _score(contest: Contest, verdict: Verdict) -> Scored:
    word, guesser = contest.laid.word, contest.guesser
    guesser_points = 0 if guesser is None else len(word) - len(contest.turned)
    maker_points = -len(word) if verdict == "misspelt" else len(word) - guesser_points
    return Scored(contest.maker, word, verdict, maker_points, guesser, guesser_points)


def _after_scoring(state: State, contest: Contest, context: Context) -> Event:
    best = max(state.scores)
    maker = (contest.maker + 1) % len(state.seats)
    ends_round = maker == state.options.youngest
    has_won = best >= TARGET and state.scores.count(best) == 1
    if has_won or (ends_round and state.round == state.last_round):
        return Won(state.scores.index(best))
    return _deal(state, context) if ends_round else _turn(state, maker, 1)
