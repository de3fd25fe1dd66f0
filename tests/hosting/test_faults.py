"""The short fault test. benchmarks/server/faults.py runs it for as long as one likes."""

from tests.support.faults import TABLES, FaultRun
from tests.support.postgres import Postgres


def assert_all_was_tried(tally):
    assert tally["games finished"] >= len(TABLES)
    for name in ("commits of several games", "messages", "links", "alerts awaited"):
        assert tally[name], name


def test_sqlite_loses_nothing_and_repeats_nothing_when_servers_are_killed(tmp_path):
    tally = FaultRun(tmp_path, f"sqlite:///{tmp_path / 'games.sqlite3'}", seed=1).run(kills=10)
    assert tally["kills"] == 10
    assert_all_was_tried(tally)


def test_postgresql_loses_nothing_and_repeats_nothing_when_it_crashes_too(tmp_path):
    with Postgres() as postgres:
        tally = FaultRun(tmp_path, postgres.new_database(), postgres, seed=2).run(kills=8)
    assert (tally["kills"], tally["database crashes"]) == (8, 2)
    assert_all_was_tried(tally)
