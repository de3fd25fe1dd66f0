"""The queue of reviews, with steps that the test lets through."""

import asyncio
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from ordspil.ordkamp.review.report import Progress
from ordspil.reviews import runner as runner_module
from ordspil.reviews.runner import Runner
from ordspil.reviews.workers import Workers
from ordspil.storage.database import Busy

PATIENCE = 60


@pytest.fixture
def gate():
    return threading.Event()


@pytest.fixture
def runner(gate, monkeypatch):
    monkeypatch.setattr(runner_module, "search_threads", lambda: 1)
    monkeypatch.setattr(runner_module, "MAX_JOBS", 3)
    with closing(Workers()) as workers, closing(Runner(workers)) as runner:
        yield runner
        gate.set()


def steps(gate, log=None, name=""):
    yield SimpleNamespace(progress=Progress(0, 2))
    for done in (1, 2):
        assert gate.wait(PATIENCE)
        if log is not None:
            log.append(name)
        yield SimpleNamespace(progress=Progress(done, 2))


def admit():
    pass


def refuse():
    raise PermissionError


def progress(job, *, deep):
    return asyncio.run(job.review(deep=deep)).progress.done


def begun_unseen(job):
    """Waits for the quick review without asking for it."""
    job._begun.result(PATIENCE)
    return job


def test_quick_reviews_do_not_queue_behind_a_deep_one(runner, gate):
    jobs = [runner.start(key, steps(gate), admit) for key in "abc"]
    assert [progress(job, deep=False) for job in jobs] == [0, 0, 0]
    gate.set()
    assert [progress(job, deep=True) for job in jobs] == [2, 2, 2]
    assert len(runner) == 0


def test_only_new_work_must_be_admitted(runner, gate):
    job = runner.start("a", steps(gate), admit)
    assert runner.start("a", steps(gate), refuse) is job
    with pytest.raises(PermissionError):
        runner.start("b", steps(gate), refuse)
    assert len(runner) == 1


def test_a_request_that_gives_up_does_not_spoil_the_review_for_others(runner, gate):
    job = runner.start("a", steps(gate), admit)
    with pytest.raises(TimeoutError):
        asyncio.run(asyncio.wait_for(job.review(deep=True), 0.01))
    gate.set()
    assert progress(job, deep=True) == 2


def test_a_review_that_is_asked_for_goes_before_those_that_are_not(runner, gate):
    log = []
    unseen = [begun_unseen(runner.start(key, steps(gate, log, key), admit)) for key in "ab"]
    asked = runner.start("c", steps(gate, log, "c"), admit)
    progress(asked, deep=False)
    gate.set()
    for job in (asked, *reversed(unseen)):
        progress(job, deep=True)
    assert log[1:3] == ["c", "c"] or log[:2] == ["c", "c"]


def test_a_full_queue_drops_a_review_that_nobody_wants_and_then_refuses(runner, gate):
    for key in "ab":
        progress(runner.start(key, steps(gate), admit), deep=False)
    unseen = begun_unseen(runner.start("c", steps(gate), admit))
    progress(runner.start("d", steps(gate), admit), deep=False)
    with pytest.raises(Busy):
        progress(unseen, deep=True)
    with pytest.raises(Busy):
        runner.start("e", steps(gate), refuse)


def test_a_review_that_fails_tells_why_and_can_be_begun_again(runner, gate):
    def failing():
        yield SimpleNamespace(progress=Progress(0, 1))
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        progress(runner.start("a", failing(), admit), deep=True)
    gate.set()
    assert progress(runner.start("a", steps(gate), admit), deep=True) == 2


def test_closing_releases_those_who_wait_and_does_no_more_work(runner, gate):
    log = []
    jobs = [begun_unseen(runner.start(key, steps(gate, log, key), admit)) for key in "ab"]
    closer = threading.Thread(target=runner.close)
    closer.start()
    for job in jobs:
        with pytest.raises(Busy):
            progress(job, deep=True)
    gate.set()
    closer.join()
    assert len(log) <= 1
