"""The ids of games, and the codes that invite to them."""

import hashlib
import re
import secrets

from ordspil.words import normalise

# With no vowel, a code spells no word, rude or not, and has no O or I to misread.
INVITE_LETTERS = "BCDFGHJKLMNPRSTVXZ"
INVITE_LENGTH = 8


def new_game_id() -> str:
    return secrets.token_hex(12)


def is_game_id(text: str) -> bool:
    return re.fullmatch(r"[0-9a-f]{24}", text) is not None


def digest(text: str) -> str:
    """What is stored of an idempotency key."""
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:24]


def new_invite() -> str:
    """One of 1.8 billion. No letter comes twice, which keeps out the likes of KKK and SS."""
    return "".join(secrets.SystemRandom().sample(INVITE_LETTERS, INVITE_LENGTH))


def read_invite(typed: str) -> str | None:
    """The code in what a person typed, in any case and grouping; None if it cannot be one."""
    code = normalise(typed).replace("-", "")
    return code if len(code) == INVITE_LENGTH and set(code) <= set(INVITE_LETTERS) else None
