import asyncio
import time
from contextlib import closing

import pytest

from ordspil.web.http.refusals import Overloaded
from ordspil.web.load import Load


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)


@pytest.mark.slow
def test_a_lasting_delay_sheds_work_until_it_ends():
    delays = [60.0]

    async def story():
        with closing(Load(lambda: delays[0])) as load:
            load.shed()
            await until(lambda: load.is_busy)
            with pytest.raises(Overloaded):
                load.shed()
            delays[0] = 0.0
            await until(lambda: not load.is_busy)

    asyncio.run(story())


@pytest.mark.slow
def test_an_event_loop_that_keeps_stalling_is_busy_after_its_second_stall():
    async def story():
        with closing(Load()) as load:
            seen = []
            for _ in range(2):
                time.sleep(0.35)
                await asyncio.sleep(0.001)
                seen.append(load.is_busy)
            return seen

    assert asyncio.run(story()) == [False, True]
