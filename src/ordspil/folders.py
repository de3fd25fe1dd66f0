"""Where Ordspil keeps its files."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

import platformdirs

KEPT_CACHE_FILES = 4


def data_folder() -> Path:
    """The folder of the default database. It may not exist yet."""
    return Path(os.environ.get("ORDSPIL_DATA_DIR") or platformdirs.user_data_dir("ordspil", False))


def default_database() -> Path:
    return data_folder() / "ordspil.sqlite3"


def cache_folder() -> Path:
    """The folder of what can be built again, such as word graphs. It may not exist yet."""
    return Path(
        os.environ.get("ORDSPIL_CACHE_DIR") or platformdirs.user_cache_dir("ordspil", False)
    )


def write_cache_file(file: Path, parts: Iterable[bytes | memoryview]) -> None:
    """Write it whole or not at all, and leave only the newest few files in its folder.

    A cache that cannot be written only costs time, so no fault is an error.
    """
    draft = file.with_suffix(f".{token_hex(8)}")
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as writing:
                writing.writelines(parts)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
        by_age = sorted(file.parent.iterdir(), key=lambda each: each.stat().st_mtime_ns)
        for old in by_age[:-KEPT_CACHE_FILES]:
            old.unlink()
