"""`ordspil serve`."""

import gc
from contextlib import suppress
from typing import Annotated

import typer

from ordspil.cli.common import DatabaseUrl


def serve(
    host: Annotated[
        str | None, typer.Option(help="127.0.0.1 unless given; 0.0.0.0 lets phones nearby in.")
    ] = None,
    port: Annotated[int | None, typer.Option(help="8000 unless given; 0 takes any.")] = None,
    database: DatabaseUrl = None,
    workers: Annotated[int | None, typer.Option(help="Processes; 1 unless given.")] = None,
    public_url: Annotated[
        str | None, typer.Option(help="The address for invitations, as in https://ord.example.")
    ] = None,
    trusted_proxy: Annotated[
        str | None, typer.Option(help="The addresses whose X-Forwarded headers are believed.")
    ] = None,
    contact_name: Annotated[
        str | None, typer.Option(help="Who runs the site, for players to see.")
    ] = None,
    contact_address: Annotated[
        str | None, typer.Option(help="An e-mail address or a web page where players reach them.")
    ] = None,
    metrics_port: Annotated[
        int | None, typer.Option(help="Serves Prometheus metrics on this port; off unless given.")
    ] = None,
    metrics_host: Annotated[
        str | None, typer.Option(help="Where the metrics are served; 127.0.0.1 unless given.")
    ] = None,
) -> None:
    """Start the site. Each flag is also an environment variable, such as ORDSPIL_PORT."""
    gc.set_threshold(100_000)  # A start makes many objects and little garbage.
    from ordspil.ordkamp.engine import COMPILED
    from ordspil.storage.database import Database
    from ordspil.web import server
    from ordspil.web.http import addresses
    from ordspil.web.metrics.exporting import exporting
    from ordspil.web.settings import Settings

    settings = Settings.read(
        host=host,
        port=port,
        database=database,
        workers=workers,
        public_url=public_url,
        trusted_proxy=trusted_proxy,
        contact_name=contact_name,
        contact_address=contact_address,
        metrics_port=metrics_port,
        metrics_host=metrics_host,
    )
    listener = server.listen(settings)
    settings = settings.model_copy(update={"port": listener.getsockname()[1]})
    storage = Database.open(settings.database)
    storage.close()
    print("Preparing the words; the first start takes longer.", flush=True)
    if settings.workers == 1:
        _prepare_words(settings.database)
    else:
        _prepare_words_apart(settings.database)

    engine = (
        "compiled" if COMPILED else "uncompiled and slower (install with a C compiler for speed)"
    )
    with exporting(settings) as metrics_url, suppress(KeyboardInterrupt):
        print(f"Engine: {engine}")
        print(f"Games are kept in {storage}")
        if metrics_url:
            print(f"Metrics are at {metrics_url}")
        print(f"Ordspil is running at {addresses.local_url(settings)}", flush=True)
        if on_network := addresses.network_url(settings):
            print(f"On the local network: {on_network}", flush=True)
        server.run(settings, listener)


def _prepare_words(database: str | None) -> None:
    """Before any worker starts, so that the word graphs are built once, with progress shown.

    The memory that a build needs is then free again for the web's modules to load into.
    """
    from ordspil.cli.loading import prepare_engine
    from ordspil.cli.site_database import site_words
    from ordspil.tables.games import GAMES

    words = site_words(database)
    prepare_engine(words)
    for game in GAMES.values():
        game.prepare(words)


def _prepare_words_apart(database: str | None) -> None:
    """The workers' parent would otherwise hold the words for ever, and never use them."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    with ProcessPoolExecutor(1, get_context("spawn")) as apart:
        apart.submit(_prepare_words, database).result()
