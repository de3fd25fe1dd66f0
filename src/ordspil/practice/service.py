"""Collects a player's missed moves from the reviews of their games, and takes their tries."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date

from ordspil.ids import Player
from ordspil.ordkamp.board import Tile
from ordspil.practice.cards import Card, CardId
from ordspil.practice.missed import missed_moves
from ordspil.practice.refusals import NoSuchCard, StaleCard
from ordspil.practice.store import CardStore
from ordspil.practice.view import CardView, PracticeView
from ordspil.puzzle.days import day_at
from ordspil.reviews.service import Reviews
from ordspil.storage.database import Conflict
from ordspil.tables.lists import TableLists
from ordspil.tables.refusals import NoSuchGame
from ordspil.tables.service import Tables
from ordspil.words import Lexicon

LATEST_GAMES = 5
REVIEWS_AT_ONCE = 2

_AMONG_TABLES = 50


class Practice:
    """A step names the `showing` that it is about, so that one which comes late counts for none."""

    def __init__(
        self,
        store: CardStore,
        tables: Tables,
        lists: TableLists,
        reviews: Reviews,
        words: Callable[[], Lexicon],
        clock: Callable[[], float],
    ) -> None:
        self._store = store
        self._tables = tables
        self._lists = lists
        self._reviews = reviews
        self._words = words
        self._clock = clock

    def view(self, player: Player) -> PracticeView:
        today = day_at(self._clock())
        counts = self._store.due_days(player)
        later = [day for day in counts if day and day > today]
        card = self._store.next_due(player, today)
        return PracticeView(
            due=sum(count for day, count in counts.items() if day and day <= today),
            later=sum(counts[day] for day in later),
            back_in_days=(min(later) - today).days if later else None,
            found=counts[None],
            games_searched=self._store.count_searched(player),
            games_waiting=len(self._games_waiting(player)),
            card=CardView.of(card.on(today), today) if card else None,
        )

    def collect(self, player: Player) -> None:
        """Make cards from the games whose reviews are ready, and ask for the next few."""
        asked = 0
        for game_id in self._games_waiting(player):
            # The game may just have been deleted, or searched by another request.
            with suppress(NoSuchGame, Conflict):
                asked += not self._search(player, game_id)
            if asked == REVIEWS_AT_ONCE:
                break

    def attempt(
        self, player: Player, card_id: CardId, showing: int, tiles: Iterable[Tile]
    ) -> CardView:
        """A move that is refused, or that has been tried before, spends no try."""
        laid = tuple(sorted(tiles))

        def step(card: Card, today: date) -> Card:
            judge = self._reviews.judge(card.missed.position.ruleset, common=True)
            return card.after_try(card.missed.judge(laid, self._words(), judge), today)

        return self._change(player, card_id, showing, step)

    def hint(self, player: Player, card_id: CardId, showing: int, count: int) -> CardView:
        return self._change(player, card_id, showing, lambda card, _: card.with_hints(count))

    def give_up(self, player: Player, card_id: CardId, showing: int) -> CardView:
        return self._change(player, card_id, showing, Card.given_up)

    def _change(
        self, player: Player, card_id: CardId, showing: int, step: Callable[[Card, date], Card]
    ) -> CardView:
        today = day_at(self._clock())
        while True:  # Another request can come first only as often as a showing has steps.
            stored = self._store.get(player, card_id)
            if stored is None:
                raise NoSuchCard
            card = stored.on(today)
            if card.showing.number != showing:
                raise StaleCard
            changed = step(card, today)
            if changed == card or self._store.save(changed):
                return CardView.of(changed, today)

    def _games_waiting(self, player: Player) -> list[str]:
        finished = self._lists.last_finished(player, "ordkamp", _AMONG_TABLES)
        latest = [summary.id for summary in finished[:LATEST_GAMES]]
        searched = self._store.searched_among(player, latest)
        return [game_id for game_id in latest if game_id not in searched]

    def _search(self, player: Player, game_id: str) -> bool:
        """False if the game's review is not ready."""
        table = self._tables.get(game_id, player)
        review = self._reviews.prepare(game_id, table.state, common=True)
        if review:
            moves = missed_moves(review, table.held_by(player), self._words())
            owner = min(table.holders & player.ids)
            self._store.add_game(owner, game_id, moves, day_at(self._clock()))
        return review is not None
