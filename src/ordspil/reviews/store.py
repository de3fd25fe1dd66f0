"""The deep reviews of finished games. A review goes when its game does."""

from pydantic import TypeAdapter
from sqlalchemy import select

from ordspil.ordkamp.review import Review
from ordspil.storage.database import Conflict, Database
from ordspil.storage.schema import reviews
from ordspil.storage.upsert import upsert
from ordspil.tables.refusals import NoSuchGame

# Stored reviews must stay readable, so `Review` only gains fields that have defaults.
_REVIEW = TypeAdapter(Review)


class ReviewStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, game_id: str, *, common: bool) -> Review | None:
        query = select(reviews.c.review).filter_by(game_id=game_id, common=common)
        with self._database.read() as connection:
            stored = connection.scalar(query)
        return None if stored is None else _REVIEW.validate_json(stored)

    def offer(self, game_id: str, review: Review, *, common: bool) -> Review:
        """Store it, unless another server came first, and give the one that is stored."""
        row = {"game_id": game_id, "common": common, "review": _REVIEW.dump_json(review).decode()}
        try:
            with self._database.write() as connection:
                connection.execute(upsert(connection, reviews).on_conflict_do_nothing(), row)
        except Conflict as error:
            raise NoSuchGame from error
        return self.get(game_id, common=common) or review
