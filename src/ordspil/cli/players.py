"""`ordspil players`: letting a player back in who has lost every device."""

from typing import Annotated

import typer

from ordspil.cli.common import AsJson, DatabaseUrl, print_json
from ordspil.cli.site_database import opened

app = typer.Typer(no_args_is_help=True, help="Find a player, and give them a link to their games.")


@app.command("list")
def list_players(
    name: Annotated[str, typer.Argument(help="Only those whose name holds this.")] = "",
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """List the players, the last to play first."""
    from datetime import UTC, datetime

    from ordspil.players.directory import Directory

    with opened(database, must_exist=True, needs_latest=True) as storage:
        found = Directory(storage).search(name)
    for player, entry in found.items():
        names, opponents, games = sorted(entry.names), sorted(entry.opponents), len(entry.games)
        played = entry.last_played
        last = None if played is None else datetime.fromtimestamp(played, UTC).date().isoformat()
        if as_json:
            print_json(
                {"id": player, "names": names, "games": games, "last": last, "opponents": opponents}
            )
        else:
            against = f"  against {', '.join(opponents)}" if opponents else ""
            called = " / ".join(names) or "(no name)"
            print(f"{player}  {called:<20}  {games:>5} games  last on {last or '-'}{against}")
    if not found and not as_json:
        print("No player was found.")


@app.command()
def link(
    player: Annotated[str, typer.Argument(help="An id from `list`, or a name that only one has.")],
    public_url: Annotated[
        str | None, typer.Option(help="The site's address, as for `serve`.")
    ] = None,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Make a link that gives one device all of a player's games. Give it only to that player."""
    from ordspil.players.codes import LINK_PATH
    from ordspil.players.directory import HOST_LINK_HOURS, Directory
    from ordspil.web.settings import Settings

    site = Settings.read(public_url=public_url).public_url or ""
    with opened(database, must_exist=True, needs_latest=True) as storage:
        code, entry = Directory(storage).issue_link(player)
    url = f"{site.rstrip('/')}{LINK_PATH}/{code}"
    if as_json:
        print_json({"code": code, "url": url, "seconds": HOST_LINK_HOURS * 3600})
        return
    called = " / ".join(sorted(entry.names)) or player
    print(f"For {called}, for one device and {HOST_LINK_HOURS} hours:")
    print(f"  the link {url}" + ("" if site else ", after the site's address"))
    print(f"  or the code {code}, typed in at {site.rstrip('/')}{LINK_PATH}")
