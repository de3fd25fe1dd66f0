"""`ordspil serve` in a process of its own that starts ten times as fast as a `Server`.

It is forked from one that has done the imports and loaded the words, and has opened no database.
A test of how the program itself starts or ends uses `Server`.
"""

import multiprocessing
import os
import sys

from tests.support.server import Server

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.support.preloaded"])


class ForkedServer(Server):
    def _spawn(self, command, env):
        process = _Process(target=_serve, args=(command, env, self._log))
        process.start()
        return process


class _Process(_forks.Process):
    """With the methods that `Server` knows from Popen."""

    def poll(self):
        return self.exitcode

    def wait(self, timeout=None):
        self.join(timeout)
        return self.exitcode


def _serve(command, env, log):
    from ordspil.cli.app import main

    with log.open("ab") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    os.environ.update(env)
    sys.argv = command
    main()
