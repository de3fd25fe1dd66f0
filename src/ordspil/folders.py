"""Where Ordspil keeps its files."""

import os
from pathlib import Path

import platformdirs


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
