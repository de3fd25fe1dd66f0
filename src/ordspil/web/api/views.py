"""Replying with a table's view."""

from functools import partial

from fastapi import Response

from ordspil.ids import DeviceId
from ordspil.tables.service import Tables
from ordspil.tables.table import Table
from ordspil.web.api.encoding import ViewEncoder
from ordspil.web.http.client import Client

_encoder = ViewEncoder()


def view_reply(
    client: Client, tables: Tables, table: Table, seat: int | None = None, status: int = 200
) -> Response:
    return Response(view_json(client, tables, table, seat), status, media_type="application/json")


def changed_view_reply(client: Client, tables: Tables, table: Table, seat: int | None) -> Response:
    """After a change, which may have closed the seats up, so that `seat` is no longer held."""
    return view_reply(client, tables, table, seat if seat in table.held_by(client.player) else None)


def view_json(
    client: Client,
    tables: Tables,
    table: Table,
    seat: int | None,
    present: frozenset[DeviceId] | None = None,
) -> bytes:
    link = partial(invite_url, client)
    return _encoder.encode(tables.view(table, client.player, seat, link, present))


def invite_url(client: Client, code: str) -> str:
    return client.link(f"/deltag/{code}")
