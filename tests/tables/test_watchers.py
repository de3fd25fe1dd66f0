import asyncio
import threading
from types import SimpleNamespace

from ordspil.tables.watchers import Watchers

NOBODY = SimpleNamespace(at=lambda game_id: frozenset())


class Stored:
    """A game of which only the version matters."""

    def __init__(self):
        self.version = 1
        self.loads = 0
        self.while_loading = lambda: None

    def load(self, _):
        self.loads += 1
        table = SimpleNamespace(version=self.version)
        self.while_loading()
        return table


def watched(story):
    """Run a story about one watched game."""

    async def running():
        stored, changed = Stored(), asyncio.Event()
        watchers = Watchers(asyncio.get_running_loop(), stored.load, NOBODY)
        with watchers.watching("game", changed) as watch:
            return await story(stored, watchers, watch, changed)

    return asyncio.run(running())


def test_all_who_watch_a_game_share_one_load():
    async def story(stored, watchers, watch, changed):
        with watchers.watching("game", asyncio.Event()) as second:
            await asyncio.gather(watch.latest(), second.latest())
        return stored.loads

    assert watched(story) == 1


def test_a_change_made_here_needs_no_load_and_a_late_one_does_not_turn_the_game_back():
    async def story(stored, watchers, watch, changed):
        await watch.latest()
        for version in (3, 2):
            watchers.update("game", SimpleNamespace(version=version))
        await changed.wait()
        return (await watch.latest()).table.version, stored.loads

    assert watched(story) == (3, 1)


def test_a_change_during_a_load_is_not_hidden_by_that_load():
    async def story(stored, watchers, watch, changed):
        loop, heard = asyncio.get_running_loop(), threading.Event()

        def change():
            stored.version, stored.while_loading = 2, lambda: None
            watchers.invalidate({"game"})
            loop.call_soon_threadsafe(heard.set)
            heard.wait()

        stored.while_loading = change
        await watch.latest()
        return changed.is_set(), (await watch.latest()).table.version

    assert watched(story) == (True, 2)
