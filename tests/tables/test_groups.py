"""Changes that queue together are committed together, and fail alone."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import select

from ordspil.players.devices import Device
from ordspil.storage import schema
from ordspil.storage.database import Busy
from ordspil.tables import groups, play, refusals
from ordspil.tables.groups import GroupWorker
from tests.support.nodes import ANNA, PASS, Node


@contextmanager
def writer_held(node):
    """What is queued meanwhile makes one group."""
    has_begun, may_end = threading.Event(), threading.Event()

    def hold(table, _):
        has_begun.set()
        assert may_end.wait(60)
        return table

    with ThreadPoolExecutor(1) as pool:
        pool.submit(node.tables.change, node.create("ordkamp", "here", "here").id, hold)
        assert has_begun.wait(60)
        try:
            yield
        finally:
            may_end.set()


def passing(table, step=0, device=ANNA.id):
    step += table.standing.step
    return table.id, device, play.Submission(f"step {step}", step, (step - 1) % 2, PASS)


def together(node, *actions):
    """Each action's version, or the type of its error."""

    async def queued():
        with writer_held(node):
            tasks = [asyncio.create_task(node.tables.act(*each)) for each in actions]
            await asyncio.sleep(0)
        return await asyncio.gather(*tasks, return_exceptions=True)

    results = asyncio.run(queued())
    return [type(each) if isinstance(each, Exception) else each.table.version for each in results]


@pytest.fixture
def tables(one):
    return [one.create("ordkamp", "here", "here") for _ in range(3)]


def test_games_share_a_commit_and_one_games_actions_keep_their_order(one, other, tables):
    commits = []
    one.store.in_commit.append(lambda _, group: commits.append([each.table.id for each in group]))
    first, second, third = tables
    actions = (passing(first), passing(first, 1), passing(second), passing(third))
    assert together(one, *actions) == [2, 3, 2, 2]
    assert commits[1:] == [[first.id, second.id, third.id], [first.id]]
    assert [other.store.load(each.id).version for each in tables] == [3, 2, 2]


def test_a_refusal_and_a_removed_device_fail_alone(one, tables):
    with one.devices.changing() as changes:
        for name in ("anna", "phone"):
            changes.add(Device(name, ""), 0)
        changes.merge(changes.owner("phone"), ANNA)
    assert together(one, passing(tables[0], device="phone")) == [2]
    with one.devices.changing() as changes:
        changes.remove("phone")
    actions = (passing(tables[0], 1, "phone"), passing(tables[1], 2), passing(tables[2]))
    assert together(one, *actions) == [refusals.NoSuchGame, refusals.StaleStep, 2]


def test_a_game_whose_rows_cannot_be_written_fails_alone(one, other, tables):
    def fail_for_the_second(_, group):
        if any(each.table.id == tables[1].id for each in group):
            raise ZeroDivisionError

    one.store.in_commit.append(fail_for_the_second)
    assert together(one, *map(passing, tables)) == [2, ZeroDivisionError, 2]
    assert [other.store.load(each.id).version for each in tables] == [2, 1, 2]


def test_a_game_that_loses_a_race_is_judged_again_alone(one, other, tables, monkeypatch):
    judged, act = [], play.act

    def with_a_rival(table, *arguments):
        judged.append(table.id)
        if len(judged) == 1:
            other.act(table, PASS, key="another")
        return act(table, *arguments)

    monkeypatch.setattr(play, "act", with_a_rival)
    assert together(one, *map(passing, tables)) == [refusals.StaleStep, 2, 2]
    assert [judged.count(each.id) for each in tables] == [3, 1, 1]


def test_a_game_that_a_frozen_server_has_locked_holds_up_no_other(postgres, monkeypatch):
    monkeypatch.setattr(groups, "START_SECONDS", 1)
    with closing(Node(postgres.new_database())) as node:
        locked, free = (node.create("ordkamp", "here", "here") for _ in range(2))
        with node.database.write() as frozen:
            frozen.execute(select(schema.games).filter_by(id=locked.id).with_for_update())
            assert together(node, passing(locked), passing(free)) == [Busy, 2]
        assert together(node, passing(locked)) == [2]


def test_a_move_made_on_another_server_is_seen_at_once(one, other, tables):
    other.act(tables[0], PASS)
    assert asyncio.run(one.tables.find(tables[0].id, ANNA.id)).table.version == 2
    other.act(tables[1], PASS)
    assert together(one, passing(tables[1], 1)) == [3]


def test_a_full_queue_refuses_at_once_drops_what_is_late_and_recovers(monkeypatch):
    has_begun, may_end = threading.Event(), threading.Event()

    def work(jobs):
        has_begun.set()
        assert may_end.wait(60)
        return jobs

    async def story(worker):
        first = asyncio.create_task(worker.run("first", "first"))
        await asyncio.to_thread(has_begun.wait)
        waiting = [asyncio.create_task(worker.run(number, number)) for number in range(100)]
        await asyncio.sleep(0)
        await asyncio.sleep(0.55)
        with pytest.raises(Busy):
            await worker.run("more", "more")
        monkeypatch.setattr(groups, "START_SECONDS", 0.5)
        may_end.set()
        late = await asyncio.gather(*waiting, return_exceptions=True)
        monkeypatch.undo()
        return await first, set(map(type, late)), await worker.run("more", "more")

    with closing(GroupWorker("test", work)) as worker:
        assert asyncio.run(story(worker)) == ("first", {Busy}, "more")
