"""The rules and limits that the pages state, so that each is written once, in Python.

Templates get them as globals. Scripts import them from `static/common/constants.js`, which
`python -m tools.pages` writes.
"""

from dataclasses import asdict
from typing import Any, get_args, get_type_hints

from ordspil.backword.actions import Options
from ordspil.backword.clock import EARLY_COUNT, LATE_COUNT, VOTE_SECONDS
from ordspil.backword.game import Backword
from ordspil.backword.news import SECONDS_TO_SHOW
from ordspil.backword.state import LAST_ROUND, TARGET, TOKENS
from ordspil.ordkamp.game import DAYS, Ordkamp
from ordspil.ordkamp.ruleset import RACK_SIZE, standard
from ordspil.players.chat import KEPT_MESSAGES, MAX_MESSAGE_LENGTH
from ordspil.players.codes import LINK_LENGTH, RECOVERY_LENGTH
from ordspil.players.statistics import AVERAGED_GAMES
from ordspil.tables.games import GAMES
from ordspil.tables.pace import TYPING_SECONDS
from ordspil.tables.seats import MAX_NAME_LENGTH
from ordspil.tables.table import LONGEST_HOLD
from ordspil.tables.upkeep import UNPLAYED_DAYS
from ordspil.web.api.sockets import CLOSE_NO_SEAT, CLOSE_PAST_A_LIMIT
from ordspil.web.api.words import ListName
from ordspil.web.danish.wording import RESERVED_NAMES
from ordspil.web.http.body import MAX_UPLOAD_BYTES
from ordspil.words import alphabet, search

_NUMBER_WORDS = ("nul", "én", "to", "tre", "fire", "fem", "seks", "syv", "otte", "ni", "ti")

GAME_LABELS = {
    "ordkamp": {"name": "Ordkamp", "icon": "grid", "home": "/"},
    "backword": {"name": "Backword", "icon": "cards", "home": "/backword"},
}
"""All that templates know of a game. The scripts add the rest in `static/common/games.js`."""

LADDERS = {
    game.name: [
        {
            "level": rung.level,
            "menu_level": rung.menu_level,
            "name": rung.name,
            "portrait": rung.animal.portrait,
            "description": rung.description,
        }
        for rung in game.ladder.rungs
    ]
    for game in GAMES.values()
}

FOR_SCRIPTS: dict[str, Any] = {
    "GAME_LABELS": GAME_LABELS,
    "ALPHABET": alphabet.ALPHABET,
    "MIN_WORD_LENGTH": alphabet.MIN_LENGTH,
    "MAX_WORD_LENGTH": alphabet.MAX_LENGTH,
    "NUMBER_WORDS": _NUMBER_WORDS,
    "LEVEL_NAMES": {"easy": "Let", "medium": "Mellem", "hard": "Svær", "master": "Mester"},
    "LADDERS": LADDERS,
    "MAX_NAME_LENGTH": MAX_NAME_LENGTH,
    "RESERVED_NAMES": RESERVED_NAMES,
    "MAX_MESSAGE_LENGTH": MAX_MESSAGE_LENGTH,
    "KEPT_MESSAGES": KEPT_MESSAGES,
    "LINK_CODE_LENGTH": LINK_LENGTH,
    "RECOVERY_CODE_LENGTH": RECOVERY_LENGTH,
    "MAX_UPLOAD_BYTES": MAX_UPLOAD_BYTES,
    "AVERAGED_GAMES": AVERAGED_GAMES,
    "CLOSE_NO_SEAT": CLOSE_NO_SEAT,
    "CLOSE_PAST_A_LIMIT": CLOSE_PAST_A_LIMIT,
    "RACK_SIZE": RACK_SIZE,
    "ORDKAMP_PATIENCE_DAYS": round(Ordkamp.patience / DAYS),
    "BACKWORD_MIN_SEATS": min(Backword.seat_counts),
    "BACKWORD_MAX_SEATS": max(Backword.seat_counts),
    "BACKWORD_LEVELS": Backword.levels,
    "BACKWORD_DEFAULTS": asdict(Options()),
    "HAND_SIZES": get_args(get_type_hints(Options)["hand_size"]),
    "TOKENS": TOKENS,
    "TARGET": TARGET,
    "VOTE_SECONDS": VOTE_SECONDS,
    "TYPING_SECONDS": TYPING_SECONDS,
    "SECONDS_TO_SHOW": SECONDS_TO_SHOW,
}

FOR_TEMPLATES: dict[str, Any] = FOR_SCRIPTS | {
    "STANDARD_RULES": standard(),
    "LAST_ROUND": LAST_ROUND,
    "EARLY_COUNT": EARLY_COUNT,
    "LATE_COUNT": LATE_COUNT,
    "LONGEST_HOLD": LONGEST_HOLD,
    "BACKWORD_PATIENCE_SECONDS": Backword.patience,
    "UNPLAYED_DAYS": UNPLAYED_DAYS,
    "MAX_QUERY": search.MAX_QUERY,
    "WORD_LISTS": get_args(ListName),
}


def in_words(number: int) -> str:
    """A small number spelt out, as in running text."""
    return _NUMBER_WORDS[number] if number < len(_NUMBER_WORDS) else str(number)


def duration(seconds: float) -> str:
    return "et minut" if seconds == 60 else f"{seconds:g} sekunder"
