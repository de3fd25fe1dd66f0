"""The site's days, which change at midnight in Copenhagen."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)

_COPENHAGEN = ZoneInfo("Europe/Copenhagen")


def day_at(now: float) -> date:
    return datetime.fromtimestamp(now, _COPENHAGEN).date()


def seconds_to_midnight(now: float) -> float:
    return datetime.combine(day_at(now) + DAY, time(), _COPENHAGEN).timestamp() - now
