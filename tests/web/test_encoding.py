import json
from dataclasses import replace
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from ordspil.tables import lobby
from ordspil.tables.games import GAMES
from ordspil.tables.table import TimedContext
from ordspil.tables.views import table_view
from ordspil.web.api.encoding import ViewEncoder
from ordspil.words import Lexicon
from tests.support.nodes import ANNA

EVENTS = st.lists(st.sampled_from([{"type": "pass"}, {"word": 'Æ"]'}]), max_size=4)
CONTEXT = TimedContext(Lexicon.of(["HUS"]), Random(0), 0)
TABLES = [
    lobby.create(game, ANNA, [lobby.SeatRequest("here")] * 2, {}, CONTEXT)
    for game in GAMES.values()
]


def fields_once(pairs):
    assert len(dict(pairs)) == len(pairs)
    return dict(pairs)


@given(st.lists(st.tuples(st.sampled_from(TABLES), EVENTS)))
def test_a_view_has_its_own_events_whatever_came_before_and_each_field_once(views):
    encoder = ViewEncoder()
    for table, events in views:
        view = table_view(table, ANNA, 1, (), 0, str)
        view = view._replace(game=replace(view.game, events=tuple(events)))
        parts = encoder.encode(view)
        encoded = json.loads(parts.fields + parts.events, object_pairs_hook=fields_once)
        assert (encoded["id"], encoded["seat"], encoded["events"]) == (table.id, 1, events)
