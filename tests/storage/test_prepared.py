from sqlalchemy import bindparam, insert, select, update

from ordspil.storage.prepared import IDS, Prepared
from ordspil.storage.schema import suggestions

ADD = Prepared(insert(suggestions))
CHANGE = Prepared(update(suggestions).where(suggestions.c.word == bindparam("old")))
FIND = Prepared(
    select(suggestions)
    .where(suggestions.c.word.in_(IDS), suggestions.c.times >= bindparam("least"))
    .where(suggestions.c.word != "100%")
    .order_by(suggestions.c.times)
)


def test_lists_of_any_length_and_rows_with_different_columns_are_bound_as_values(one):
    words = ["A", "'); --", "%s", "?", ":ids_1", "Æ", "100%"]
    with one.database.write() as connection:
        ADD.run_each(
            connection, [{"word": w, "times": n, "last_at": 0} for n, w in enumerate(words)]
        )
        for length in range(len(words) + 1):
            found = FIND.run(connection, words[:length], least=1).scalars().all()
            assert found == words[1:6][: max(0, length - 1)]
        CHANGE.run_each(connection, [{"old": "A", "times": 9}, {"old": "Æ", "last_at": 0.5}])
        assert FIND.run(connection, ["A", "Æ"], least=0).all() == [("Æ", 5, 0.5), ("A", 9, 0)]
