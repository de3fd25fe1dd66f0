import os
import socket
import subprocess

import pytest

from tests.support.server import ORDSPIL


def complaint(*flags, **environment):
    """The one line with which `serve` gives up."""
    done = subprocess.run(
        [ORDSPIL, "serve", *map(str, flags)],
        env=os.environ | {"ORDSPIL_PORT": "0", **environment},
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )
    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    return line


def test_start_up_says_where_the_site_is_and_which_engine_runs(server):
    assert f"Ordspil is running at {server.url}\n" in server.output
    assert "Engine: " in server.output


def test_a_busy_port_gets_one_line_that_says_what_to_do():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in complaint("--port", port)
        assert "--port" in complaint(ORDSPIL_PORT=str(port))


def test_a_data_folder_that_cannot_be_written_gets_one_line_that_says_what_to_do(tmp_path):
    (tmp_path / "file").touch()
    line = complaint(ORDSPIL_DATA_DIR=str(tmp_path / "file" / "data"))
    assert "cannot use the folder" in line
    assert "--database" in line


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Husk at købe mælk. " * 50, encoding="utf-8")
    assert "not a database" in complaint("--database", f"sqlite:///{notes}")
    assert notes.read_text(encoding="utf-8") == "Husk at købe mælk. " * 50


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--port", "70000"], "port"),
        (["--port", "otte"], "--port"),
        (["--workers", "0"], "workers"),
        (["--database", "ordspil.db"], "sqlite:///"),
        (["--database", "mysql://localhost/x"], "SQLite or PostgreSQL"),
        (["--trusted-proxy", "everyone"], "trusted_proxy"),
        (["--contact-address", "anna"], "like anna@ord.example"),
        (["--colour"], "--colour"),
    ],
)
def test_a_bad_flag_gets_one_line(flags, cause):
    assert cause in complaint(*flags)
