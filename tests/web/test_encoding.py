import json

from hypothesis import given
from hypothesis import strategies as st

from ordspil.web.encoding import ViewEncoder

EVENTS = st.lists(st.sampled_from([{"type": "pass"}, {"word": 'Æ"]'}]), max_size=4)


@given(st.lists(st.tuples(st.sampled_from("ab"), EVENTS)))
def test_a_view_is_encoded_as_it_is_whatever_came_before(views):
    encoder = ViewEncoder()
    for game_id, events in views:
        view = {"id": game_id, "events": events, "rack": "HUSET"}
        assert json.loads(encoder.encode({**view, "events": tuple(events)})) == view
