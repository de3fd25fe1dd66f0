"""The systemd units in deploy/, with their paths moved into a folder of the test's own."""

import os
import re
import shlex
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.api import HERE, Player
from tests.support.server import ORDSPIL, Server

DEPLOY = Path(__file__).parents[2] / "deploy"
UNITS = ["ordspil.service", "ordspil-backup.service", "ordspil-backup.timer"]
DAY = 24 * 60 * 60


@pytest.fixture
def machine(tmp_path):
    for name in [*UNITS, "ordspil.env"]:
        text = (DEPLOY / name).read_text(encoding="utf-8")
        text = text.replace("/opt/ordspil/venv/bin/ordspil", ORDSPIL)
        text = text.replace("/var/cache/ordspil", os.environ["ORDSPIL_CACHE_DIR"])
        (tmp_path / name).write_text(text.replace("/var/lib", str(tmp_path)), encoding="utf-8")
    for folder in values(tmp_path / "ordspil-backup.service", "StateDirectory")[0]:
        (tmp_path / folder).mkdir()
    return tmp_path


def values(unit, key):
    """The words of each line that sets the key, without systemd's escapes."""
    lines = re.findall(rf"^{key}=(.*)", unit.read_text(encoding="utf-8"), re.MULTILINE)
    return [shlex.split(line.replace("%%", "%").replace("$$", "$")) for line in lines]


def environment(machine):
    settings = shlex.split((machine / "ordspil.env").read_text(encoding="utf-8"), comments=True)
    return os.environ | dict(each.split("=", 1) for each in settings)


class Service(Server):
    def _spawn(self, _command, _env):
        machine = self._log.parent
        (command,) = values(machine / "ordspil.service", "ExecStart")
        return super()._spawn(command, environment(machine) | {"ORDSPIL_PORT": "0"})


def back_up(machine):
    """Whether it succeeded. As in systemd, the first command that fails is the last."""
    unit = machine / "ordspil-backup.service"
    ((folder,),) = values(unit, "WorkingDirectory")
    return all(
        subprocess.run(command, cwd=folder, env=environment(machine)).returncode == 0
        for command in values(unit, "ExecStart")
    )


def old_file(path, days):
    path.touch()
    os.utime(path, (time.time() - days * DAY,) * 2)
    return path


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is only for Linux")
def test_systemd_finds_nothing_to_remark_on(machine):
    # A misspelt key is only a warning, with status 0.
    done = subprocess.run(
        ["systemd-analyze", "verify", *(machine / unit for unit in UNITS)],
        capture_output=True,
        text=True,
    )
    remarks = [line for line in done.stderr.splitlines() if "ordspil" in line]
    assert (done.returncode, remarks) == (0, [])


def test_the_service_is_backed_up_and_old_backups_go_only_when_there_is_a_new_one(machine):
    backups = machine / "ordspil-backups"
    expired = old_file(backups / "ordspil-2026-01-01-040000.sqlite3", days=14.1)
    kept = {
        old_file(backups / "ordspil-2026-01-02-040000.sqlite3", days=13.1),
        old_file(backups / "ordspil-before-moving.sqlite3", days=100),
    }
    assert not back_up(machine), "There is no database yet."
    assert expired.exists()

    with Service(machine) as service, Player(service) as player:
        game = player.create("ordkamp", HERE, HERE)
        assert back_up(machine)
    assert kept <= set(backups.iterdir())
    (new,) = set(backups.iterdir()) - kept
    with closing(sqlite3.connect(new)) as backup:
        assert backup.execute("SELECT id FROM games").fetchall() == [(game["id"],)]
    old_file(new, days=15)
    assert back_up(machine)
    assert not new.exists(), "The names that are written are the names that are pruned."


@pytest.mark.parametrize("arguments", ["https://ord.example", "ord", "192.0.2.1", "a.dk b.dk"])
def test_the_installer_refuses_what_is_not_one_domain(tmp_path, arguments):
    # With nothing on PATH, it could not change this machine even if it tried.
    command = [shutil.which("bash"), DEPLOY / "install", *arguments.split()]
    done = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 2
    assert "give one domain" in done.stderr
