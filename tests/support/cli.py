"""The command line, run within the test's own process, which saves loading the words again."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from ordspil.cli.app import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def items(self):
        assert (self.status, self.err) == (0, "")
        return [json.loads(line) for line in self.out.splitlines()]

    def assert_refused(self, cause):
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1)
        assert cause in self.err


def ordspil(*arguments, stdin=""):
    out, err = io.StringIO(), io.StringIO()
    content = stdin if isinstance(stdin, bytes) else stdin.encode()
    with (
        patch("sys.argv", ["ordspil", *map(str, arguments)]),
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(content))),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as leaving,
    ):
        main()
    return Outcome(leaving.value.code or 0, out.getvalue(), err.getvalue())
