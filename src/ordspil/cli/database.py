"""`ordspil database`: backing the games up, and moving them."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from ordspil.cli.common import AsJson, DatabaseUrl, print_json

app = typer.Typer(no_args_is_help=True, help="Back the games up, restore them, or move them.")

_PLACE = "A database URL, or the path of a SQLite file."


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The SQLite file to write.")],
    database: DatabaseUrl = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file.")] = False,
    as_json: AsJson = False,
) -> None:
    """Save either kind of database as it is at one instant. Servers may keep running."""
    from ordspil.storage import copying
    from ordspil.storage.database import Database

    with closing(Database(database, create=False)) as source, _progress() as progress:
        games = copying.back_up(source, file, progress, overwrite=overwrite)
    if as_json:
        print_json({"file": str(file), "games": games})
    else:
        print(f"Saved {source} in {file}. Games: {games:,}")


@app.command()
def copy(
    source: Annotated[str, typer.Argument(help=_PLACE)],
    target: Annotated[str, typer.Argument(help=f"{_PLACE} It must be empty.")],
    as_json: AsJson = False,
) -> None:
    """Copy all of a database into an empty one: SQLite into PostgreSQL, or a backup into either."""
    from ordspil.storage import copying
    from ordspil.storage.database import Database

    def url(place: str) -> str:
        return place if "://" in place else copying.sqlite_url(Path(place))

    with (
        closing(Database(url(source), create=False)) as old,
        closing(Database(url(target))) as new,
        _progress() as progress,
    ):
        rows = copying.copy(old, new, progress)
    if as_json:
        print_json({"rows": rows})
    else:
        print(f"Copied {old} to {new}, and compared every row:")
        for table, count in rows.items():
            print(f"{count:>12,}  {table}")


@contextmanager
def _progress() -> Iterator[Callable[[str, int], None]]:
    from rich.console import Console

    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda table, rows: None
        return
    with console.status("Copying") as status:
        yield lambda table, rows: status.update(f"Copying {table}: {rows:,} rows")
