"""Compares a stored reply with today's."""

# These tell the time, who is connected, and where the server is.
PASSING = {"seconds_left", "drop_in", "away", "host", "invite_url", "last_played"}


def cut_to(then, now):
    """`now` without the fields that later releases have added."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {k: then[k] if k in PASSING else cut_to(then[k], now[k]) for k in then if k in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [cut_to(*pair) for pair in zip(then, now, strict=True)]
    return now
