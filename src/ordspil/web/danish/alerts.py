"""Alerts in Danish."""

from collections.abc import Iterable

from ordspil.game import LastMove
from ordspil.players.alerts.news import News
from ordspil.players.alerts.sender import Notification
from ordspil.web.danish.wording import counted, list_of, person_name

_HOUR = 60 * 60
_DAY = 24 * _HOUR


def notification_for(news: News) -> Notification:
    summary = news.summary
    title, body = _WORDING[news.kind](news)
    url = f"/deltag/{summary.invite}" if news.kind == "challenge" else None
    # The pages find a game's notifications by the start of the tag.
    tag = f"{summary.id} chat" if news.kind == "message" else summary.id
    return Notification(title, body, url or f"/{summary.game}/{summary.id}", tag, news.count)


def _turn(news: News) -> tuple[str, str]:
    move = news.summary.outcome.last_move
    if move is None or move.seat in news.seats:
        return f"Din tur mod {_opponents(news)}", f"{_game(news)} venter på dig."
    return f"Din tur mod {_opponents(news)}", f"{_move(news, move)} Der står {_points(news)}."


def _warning(news: News) -> tuple[str, str]:
    left = (news.summary.drop_at or news.now) - news.now
    if left > _DAY:
        limit = f"inden {counted(round(left / _DAY), 'dag', 'dage')}"
    elif left > _HOUR:
        limit = f"inden {counted(round(left / _HOUR), 'time', 'timer')}"
    else:
        limit = "nu"
    return f"Din tid mod {_opponents(news)} løber ud", f"Spil {limit}, ellers kan du tabe spillet."


def _challenge(news: News) -> tuple[str, str]:
    hosts = [number for number, seat in enumerate(news.summary.seats) if seat.host]
    return f"{_names(news, hosts)} udfordrer dig", f"Vil du spille {_game(news)}?"


def _message(news: News) -> tuple[str, str]:
    last, count = news.unread[-1], len(news.unread)
    title = f"{_names(news, [last.seat])} skriver"
    return title if count == 1 else f"{title} ({count} nye beskeder)", last.text


def _ending(news: News) -> tuple[str, str]:
    winners = news.summary.outcome.winners
    if len(winners) in (0, len(news.summary.seats)):
        title = f"Uafgjort mod {_opponents(news)}"
    elif set(winners).isdisjoint(news.seats):
        title = f"{_names(news, winners)} vandt"
    else:
        title = f"Du vandt over {_opponents(news)}" if len(winners) == 1 else "Du deler sejren"
    return title, f"{_game(news)} er slut. Det endte {_points(news)}."


def _move(news: News, move: LastMove) -> str:
    name = _names(news, [move.seat])
    if move.kind == "play":
        return f"{name} lagde {move.word.upper()} for {move.score} point."
    return f"{name} byttede brikker." if move.kind == "exchange" else f"{name} meldte pas."


def _points(news: News) -> str:
    """The player's own first."""
    scores = news.summary.outcome.scores
    order = sorted(range(len(scores)), key=lambda seat: (seat not in news.seats, -scores[seat]))
    return " – ".join(str(scores[seat]).replace("-", "−") for seat in order)


def _opponents(news: News) -> str:
    seats = enumerate(news.summary.seats)
    return _names(news, (n for n, seat in seats if seat.kind == "person" and n not in news.seats))


def _names(news: News, seats: Iterable[int]) -> str:
    return list_of([_name(news, number) for number in seats])


def _name(news: News, number: int) -> str:
    seat = news.summary.seats[number]
    name = person_name(seat.name) if seat.kind == "person" else seat.name
    return name or f"Spiller {number + 1}"


def _game(news: News) -> str:
    return news.summary.game.capitalize()


_WORDING = {
    "turn": _turn,
    "step": _turn,
    "warning": _warning,
    "challenge": _challenge,
    "message": _message,
    "ending": _ending,
}
