"""What the server's benchmarks share: a throw-away site, games to put in it, and figures."""

import argparse
import secrets
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
from starlette.requests import HTTPConnection

from ordspil.backword.actions import Wait
from ordspil.backword.refusals import AlreadyGuessed
from ordspil.ids import DeviceId, Player
from ordspil.tables import lobby, play
from ordspil.tables.games import GAMES
from ordspil.tables.table import Table, TimedContext
from ordspil.web.http.cookie import COOKIE, Cookie
from tests.support.postgres import Postgres
from tests.support.server import ORDSPIL, Server


def parser(description: str | None) -> argparse.ArgumentParser:
    flags = argparse.ArgumentParser(description=description)
    flags.add_argument("--postgres", action="store_true", help="in place of SQLite")
    return flags


@contextmanager
def new_server(*flags: str, postgres: bool, program: str = ORDSPIL) -> Iterator[Server]:
    """A server on an empty database. It has yet to be started, and is stopped at the end."""
    with ExitStack() as closing:
        folder = Path(closing.enter_context(tempfile.TemporaryDirectory(prefix="ordspil-")))
        url = closing.enter_context(Postgres(durable=True)).new_database() if postgres else None
        server = Server(folder, url, *flags, env={"ORDSPIL_REVIEW_EFFORT": "1"}, program=program)
        closing.callback(lambda: server.process and server.stop())
        yield server


def new_cookie() -> str:
    return f"{COOKIE}={secrets.token_hex(32)}"


def browser_of(cookie: str) -> DeviceId:
    scope = {"type": "http", "headers": [(b"cookie", cookie.encode())]}
    return Cookie(HTTPConnection(scope)).device


def new_table(game: str, people: int, computers: int, context: TimedContext) -> Table:
    """A game that has begun, with the people in the first seats and Svær in the rest."""
    seats = [lobby.SeatRequest("here")] * people
    seats += [lobby.SeatRequest("computer", level="hard")] * computers
    table = lobby.create(GAMES[game], Player.alone(DeviceId("")), seats, {}, context)
    return play.let_quick_computers_act(table, context)


def seated(table: Table, cookies: Sequence[str]) -> Table:
    """The table with these browsers in its first seats."""
    for number, cookie in enumerate(cookies):
        holders = frozenset({browser_of(cookie)})
        table = table.with_seat(number, replace(table.seats[number], holders=holders))
    return table


def after_an_action(table: Table, context: TimedContext, chance: Random) -> Table:
    """A person plays as Svær would, and the computers answer."""
    seat = chance.choice([n for n in table.standing.waiting_for if not table.seats[n].level])
    action = table.game.choose(table.game.view(table.state, seat), "hard", context, 0)
    try:
        table = play.take_action(table, seat, action, context)
    except AlreadyGuessed:  # A person does not see a computer's rude guesses.
        table = play.take_action(table, seat, Wait(), context)
    return play.let_quick_computers_act(table, context)


def processes(server: Server) -> list[psutil.Process]:
    parent = psutil.Process(server.process.pid)
    return [parent, *parent.children(recursive=True)]


def megabytes(server: Server) -> float:
    """The peak of resident memory so far, as Linux tells it, with the workers' added."""
    statuses = (Path(f"/proc/{process.pid}/status").read_text() for process in processes(server))
    return sum(int(status.split("VmHWM:")[1].split()[0]) for status in statuses) * 1024 / 1e6


def megabytes_now(server: Server) -> float:
    """Resident memory, with the workers' added."""
    return sum(process.memory_info().rss for process in processes(server)) / 1e6


def judge(*findings: tuple[str, bool]) -> None:
    """Print each finding with whether it is within its limit, and fail unless all are."""
    for finding, is_within in findings:
        print("ok     " if is_within else "FAILED ", finding)
    if not all(is_within for _, is_within in findings):
        sys.exit(1)


def p95(seconds: Sequence[float]) -> float:
    """In milliseconds."""
    return 1000 * quantiles(seconds, n=20, method="inclusive")[-1]


def spread(seconds: Sequence[float]) -> str:
    return (
        f"median {1000 * median(seconds):6.1f} ms, p95 {p95(seconds):6.1f},"
        f" most {1000 * max(seconds):6.1f}, n={len(seconds)}"
    )
