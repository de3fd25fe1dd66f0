import threading
from contextlib import closing

from ordspil.storage.database import Unavailable
from ordspil.web.scheduler import Scheduler


def test_a_job_goes_on_after_an_outage():
    outages, done = [Unavailable()], threading.Event()

    def job():
        if outages:
            raise outages.pop()
        done.set()

    with closing(Scheduler()) as jobs:
        jobs.every(3600, job)
        assert done.wait(60)
