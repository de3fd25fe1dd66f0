"""The one place that wires a running server's parts together."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from ordspil.ordkamp.analysis.analyst import Analyst
from ordspil.players.alerts import triggers
from ordspil.players.alerts.endpoints import read_origins
from ordspil.players.alerts.keys import SiteKey
from ordspil.players.alerts.news import NewsLookup
from ordspil.players.alerts.outbox import Outbox
from ordspil.players.alerts.sender import POLL_SECONDS, Sender
from ordspil.players.alerts.subscriptions import Subscriptions
from ordspil.players.chat import Chat
from ordspil.players.data import PlayerData
from ordspil.players.devices import Devices
from ordspil.players.inbox import Inboxes
from ordspil.players.linking import Linking
from ordspil.players.opponents import Opponents
from ordspil.players.reactions import Reactions
from ordspil.players.service import Players
from ordspil.players.topics import Topics
from ordspil.practice.service import Practice
from ordspil.practice.store import CardStore
from ordspil.puzzle.archive import Archive
from ordspil.puzzle.daily import DailyPuzzle
from ordspil.puzzle.store import PuzzleStore
from ordspil.puzzle.supply import PuzzleSupply
from ordspil.reviews.service import Reviews
from ordspil.reviews.store import ReviewStore
from ordspil.reviews.workers import Workers
from ordspil.storage.database import Database
from ordspil.storage.signals import signals_for
from ordspil.tables import upkeep
from ordspil.tables.games import GAMES
from ordspil.tables.lists import TableLists
from ordspil.tables.presence import Presence
from ordspil.tables.service import Tables
from ordspil.tables.slow_computers import SlowComputers
from ordspil.tables.store import Store
from ordspil.tables.table import Table
from ordspil.tables.watchers import Watchers
from ordspil.web.contact import Contact
from ordspil.web.danish.alerts import notification_for
from ordspil.web.lanes import Lanes
from ordspil.web.load import Load
from ordspil.web.scheduler import Scheduler
from ordspil.web.settings import Settings
from ordspil.wordedits.current import REFRESH_SECONDS, CurrentWords
from ordspil.wordedits.store import WordEdits
from ordspil.wordedits.suggestions import Suggestions


@dataclass(frozen=True, slots=True)
class Site:
    """The services that routes are handed."""

    contact: Contact
    database: Database
    load: Load
    lanes: Lanes
    words: CurrentWords
    suggestions: Suggestions
    tables: Tables
    watchers: Watchers
    puzzle: DailyPuzzle
    archive: Archive
    practice: Practice
    workers: Workers
    reviews: Reviews
    lists: TableLists
    analyst: Analyst
    topics: Topics
    devices: Devices
    players: Players
    linking: Linking
    player_data: PlayerData
    opponents: Opponents
    chat: Chat
    reactions: Reactions
    inboxes: Inboxes
    subscriptions: Subscriptions


@contextmanager
def running_site(settings: Settings) -> Iterator[Site]:
    """Open the database and start the background jobs. For use on the event loop."""
    with ExitStack() as closing:
        database = Database.open(settings.database)
        closing.callback(database.close)
        signals = signals_for(database)
        closing.callback(signals.close)

        words = CurrentWords(WordEdits(database), GAMES.values())
        topics = Topics(asyncio.get_running_loop())
        devices = Devices(database, signals, topics.publish)
        store = Store(database, signals)
        presence = Presence(database, signals)
        watchers = Watchers(asyncio.get_running_loop(), store.get, presence)
        tables = Tables(store, words, watchers.present_at, devices.players_using)
        closing.callback(tables.close)
        computers = SlowComputers(tables)
        closing.callback(computers.close)
        closing.callback(presence.withdraw)

        workers = Workers()
        closing.callback(workers.close)
        reviews = Reviews(ReviewStore(database), words, workers, settings.review_effort)
        closing.callback(reviews.close)

        def on_change(game_id: str, table: Table | None) -> None:
            watchers.update(game_id, table)
            if table:
                computers.attend(table)
            else:
                reviews.forget(game_id)

        tables.observers.append(on_change)

        analyst = Analyst(settings.review_effort)
        closing.callback(analyst.close)

        lists = TableLists(database)
        puzzles = PuzzleSupply(PuzzleStore(database), words)
        puzzle = DailyPuzzle(puzzles, time.time)
        players = Players(database, devices, lists, puzzle)
        opponents = Opponents(database, signals, devices, lists)
        chat = Chat(database, signals, tables)
        reactions = Reactions(database, signals)
        inboxes = Inboxes(lists, opponents, chat)

        store.in_commit.append(triggers.on_commit)
        chat.in_commit.append(triggers.on_message)
        push_key, push_origins = SiteKey(database), read_origins(settings.push_origins)
        subscriptions = Subscriptions(devices, push_key, push_origins)
        alerts = Sender(
            outbox=Outbox(database),
            subscriptions=subscriptions,
            devices=devices,
            presence=presence,
            news=NewsLookup(lists, opponents, chat, inboxes),
            wording=notification_for,
            key=push_key,
            added_origins=push_origins,
        )
        closing.callback(alerts.close)

        def pass_on_signals() -> None:
            changed = signals.receive()
            # First, so that a removed device is shut out before it is sent a game's next view.
            topics.publish(changed)
            watchers.invalidate(changed)
            reactions.hear(changed)

        load = Load(lambda: tables.queue_delay)
        closing.callback(load.close)

        jobs = Scheduler()
        closing.callback(jobs.close)
        jobs.every(0, pass_on_signals)
        jobs.every(0.25, lambda: watchers.invalidate(presence.publish(time.time())))
        jobs.every(0.25, lambda: upkeep.attend_due_tables(tables, computers))
        jobs.every(POLL_SECONDS, alerts.run)
        jobs.every(REFRESH_SECONDS, words.refresh)
        jobs.every(60, signals.tidy)
        jobs.every(3600, lambda: upkeep.clear_unplayed_tables(tables))

        closing.enter_context(database.kept_from_this_thread())
        yield Site(
            contact=Contact.of(settings.contact_name, settings.contact_address),
            database=database,
            load=load,
            lanes=Lanes(),
            words=words,
            suggestions=Suggestions(database),
            tables=tables,
            watchers=watchers,
            puzzle=puzzle,
            archive=Archive(puzzles, time.time),
            practice=Practice(CardStore(database), tables, lists, reviews, words, time.time),
            workers=workers,
            reviews=reviews,
            lists=lists,
            analyst=analyst,
            topics=topics,
            devices=devices,
            players=players,
            linking=Linking(database, devices, lists, players),
            player_data=PlayerData(devices, tables, lists),
            opponents=opponents,
            chat=chat,
            reactions=reactions,
            inboxes=inboxes,
            subscriptions=subscriptions,
        )
