"""What a route can ask for: its client, and a service of the running site."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, Query
from starlette.requests import HTTPConnection

from ordspil.ordkamp.analysis.analyst import Analyst
from ordspil.players.alerts.subscriptions import Subscriptions
from ordspil.players.chat import Chat
from ordspil.players.data import PlayerData
from ordspil.players.inbox import Inboxes
from ordspil.players.linking import Linking
from ordspil.players.opponents import Opponents
from ordspil.players.reactions import Reactions
from ordspil.players.service import Players
from ordspil.players.topics import Topics
from ordspil.practice.service import Practice
from ordspil.puzzle.archive import Archive
from ordspil.puzzle.daily import DailyPuzzle
from ordspil.reviews.service import Reviews
from ordspil.reviews.workers import Workers
from ordspil.storage.database import Database
from ordspil.tables.lists import TableLists
from ordspil.tables.service import Tables
from ordspil.tables.watchers import Watchers
from ordspil.web.contact import Contact
from ordspil.web.http.client import Client
from ordspil.web.lanes import Lanes
from ordspil.web.load import Load
from ordspil.web.site import Site
from ordspil.wordedits.suggestions import Suggestions
from ordspil.words import Lexicon


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


# The dependencies are coroutines only so that FastAPI does not spend a thread on each.
async def client_of(connection: HTTPConnection) -> Client:
    client: Client = connection.state.client
    return client


def _from_site(pick: Callable[[Site], object]) -> Any:
    async def dependency(connection: HTTPConnection) -> object:
        return pick(site_of(connection))

    return Depends(dependency)


ClientDep = Annotated[Client, Depends(client_of)]

ArchiveDep = Annotated[Archive, _from_site(lambda site: site.archive)]
AnalystDep = Annotated[Analyst, _from_site(lambda site: site.analyst)]
ChatDep = Annotated[Chat, _from_site(lambda site: site.chat)]
ContactDep = Annotated[Contact, _from_site(lambda site: site.contact)]
DatabaseDep = Annotated[Database, _from_site(lambda site: site.database)]
InboxesDep = Annotated[Inboxes, _from_site(lambda site: site.inboxes)]
LanesDep = Annotated[Lanes, _from_site(lambda site: site.lanes)]
LinkingDep = Annotated[Linking, _from_site(lambda site: site.linking)]
ListsDep = Annotated[TableLists, _from_site(lambda site: site.lists)]
LoadDep = Annotated[Load, _from_site(lambda site: site.load)]
OpponentsDep = Annotated[Opponents, _from_site(lambda site: site.opponents)]
PlayerDataDep = Annotated[PlayerData, _from_site(lambda site: site.player_data)]
PlayersDep = Annotated[Players, _from_site(lambda site: site.players)]
PracticeDep = Annotated[Practice, _from_site(lambda site: site.practice)]
PuzzleDep = Annotated[DailyPuzzle, _from_site(lambda site: site.puzzle)]
ReactionsDep = Annotated[Reactions, _from_site(lambda site: site.reactions)]
ReviewsDep = Annotated[Reviews, _from_site(lambda site: site.reviews)]
SubscriptionsDep = Annotated[Subscriptions, _from_site(lambda site: site.subscriptions)]
SuggestionsDep = Annotated[Suggestions, _from_site(lambda site: site.suggestions)]
TablesDep = Annotated[Tables, _from_site(lambda site: site.tables)]
TopicsDep = Annotated[Topics, _from_site(lambda site: site.topics)]
WatchersDep = Annotated[Watchers, _from_site(lambda site: site.watchers)]
WordsDep = Annotated[Lexicon, _from_site(lambda site: site.words())]
WorkersDep = Annotated[Workers, _from_site(lambda site: site.workers)]

NamedSeat = Annotated[
    int | None, Query(description="Which of their seats a player who holds several speaks for.")
]
EventsFrom = Annotated[
    int | None, Query(ge=0, description="Leaves out so many of the view's first events.")
]
