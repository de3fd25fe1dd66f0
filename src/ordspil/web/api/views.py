"""Replying with a table's view."""

from functools import partial

from fastapi import Response

from ordspil.ids import DeviceId
from ordspil.tables.service import Tables
from ordspil.tables.table import Table
from ordspil.web.api.encoding import ViewEncoder, ViewJson
from ordspil.web.http.client import Client
from ordspil.web.http.compression import PartlySecretJson

_encoder = ViewEncoder()


def view_reply(
    client: Client,
    tables: Tables,
    table: Table,
    seat: int | None = None,
    status: int = 200,
    *,
    events_from: int | None = None,
    present: frozenset[DeviceId] | None = None,
) -> Response:
    view = view_json(client, tables, table, seat, events_from, present)
    return PartlySecretJson(view.fields, view.events, status)


def changed_view_reply(client: Client, tables: Tables, table: Table, seat: int | None) -> Response:
    """After a change, which may have closed the seats up, so that `seat` is no longer held."""
    return view_reply(client, tables, table, seat if seat in table.held_by(client.player) else None)


def view_json(
    client: Client,
    tables: Tables,
    table: Table,
    seat: int | None,
    events_from: int | None,
    present: frozenset[DeviceId] | None = None,
) -> ViewJson:
    link = partial(invite_url, client)
    return _encoder.encode(tables.view(table, client.player, seat, link, present), events_from)


def invite_url(client: Client, code: str) -> str:
    return client.link(f"/deltag/{code}")
