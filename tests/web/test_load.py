import asyncio
from contextlib import closing

import pytest

from ordspil.web.http.refusals import Overloaded
from ordspil.web.load import Load


@pytest.mark.slow
def test_a_lasting_delay_sheds_work_until_it_ends_and_one_stall_sheds_none():
    delays = [60.0, *[0.0] * 5, *[60.0] * 6]

    async def until(condition):
        async with asyncio.timeout(60):
            while not condition():
                await asyncio.sleep(0.005)

    async def story():
        with closing(Load(lambda: delays.pop(0) if delays else 0.0)) as load:
            load.shed()
            await until(lambda: not delays)
            with pytest.raises(Overloaded):
                load.shed()
            await until(lambda: not load.is_busy)

    asyncio.run(story())
