"""The analysis board: the moves of any position, lines from it, and endings. Nothing is stored."""

import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Annotated, Any

from fastapi import APIRouter
from fastapi.responses import StreamingResponse
from pydantic import Field, TypeAdapter

from ordspil.ordkamp import cgp
from ordspil.ordkamp.actions import Play
from ordspil.ordkamp.analysis import opening
from ordspil.ordkamp.analysis.endings import SolvedEnding
from ordspil.ordkamp.analysis.lines import LinePosition, Turn, filled, follow
from ordspil.ordkamp.analysis.moves import RatedMove
from ordspil.ordkamp.board import Tile
from ordspil.ordkamp.game import Ordkamp
from ordspil.ordkamp.notation import read_move
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.refusals import NoTiles
from ordspil.ordkamp.ruleset import Ruleset
from ordspil.tables.inputs import parsed
from ordspil.tables.refusals import MalformedRequest
from ordspil.web.api.bodies import Body, Text
from ordspil.web.api.dependencies import AnalystDep, ClientDep, WordsDep
from ordspil.web.http.quotas import ANALYSIS
from ordspil.words import normalise

router = APIRouter(prefix="/api/analysis", tags=["analysis"])

# Every request costs 1, and slow work costs more: about 1 for each tenth of a second.
_RANKING_COST = 10
_ENDING_COST = 40
_MOVES_FOR_ONE = 2000

_MOVES = TypeAdapter(list[RatedMove])
_MOVES_IN_A_PART = 500
_MOVES_BETWEEN_PAUSES = 5

_Short = Annotated[str, Field(max_length=64)]


class AboutPosition(Body):
    cgp: Text
    polite: bool = Field(False, description="Suggest no rude word.")


class AboutMoves(AboutPosition):
    offset: int = Field(0, ge=0, le=10**9, description="Leaves out so many of the best.")
    limit: int | None = Field(None, ge=1, le=10**9, description="By default, all the rest.")


class AboutPlay(AboutPosition):
    tiles: list[Any]


class LineTurn(Body):
    move: _Short | list[Any] = Field(description="A move's notation, or a play's tiles.")
    drawn: _Short = Field("", description="What the next player has drawn. Chance adds the rest.")


class AboutLine(Body):
    cgp: Text | None = Field(None, description="By default, an empty board and no racks.")
    turns: list[LineTurn] = Field(default_factory=list)


class SetUp(Body):
    cgp: Text | None = Field(None, description="A position whose rules are kept.")
    board: list[_Short]
    racks: list[_Short] = Field(min_length=2, max_length=2)
    scores: list[int] = Field(min_length=2, max_length=2)
    fill: bool = Field(False, description="Fill the mover's rack at random.")


@dataclass(frozen=True, slots=True)
class Analysis:
    total: int
    moves: list[RatedMove]


@dataclass(frozen=True, slots=True)
class Line:
    rules: Ruleset
    positions: list[LinePosition]


@dataclass(frozen=True, slots=True)
class WrittenPosition:
    cgp: str


@router.post("", response_model=Analysis)
async def list_moves(
    client: ClientDep, words: WordsDep, analyst: AnalystDep, body: AboutMoves
) -> StreamingResponse:
    """Every legal move, the best first. A finished game has none."""
    client.spend(ANALYSIS)

    def begin() -> tuple[bytes, Iterator[RatedMove], int]:
        """The start of the reply, the moves that are left, and how many they are."""
        position = opening.read_position(body.cgp)
        if opening.is_over(position):
            return b'{"total":0,"moves":[', iter(()), 0
        study = analyst.study(words, position, polite=body.polite)
        if not study.is_ranked:
            client.spend(ANALYSIS, _RANKING_COST)
        stop = min(study.total, body.offset + (body.limit or study.total))
        client.spend(ANALYSIS, stop // _MOVES_FOR_ONE)
        moves = study.moves(min(body.offset, stop), stop)
        head = b'{"total":%d,"moves":[' % study.total
        return head + _next_part(moves), moves, stop - body.offset - _MOVES_IN_A_PART

    # Two blanks give tens of thousands of moves. Written a part at a time, they are never all in
    # memory, and other requests get their turns in between.
    async def parts(first: bytes, moves: Iterator[RatedMove], left: int) -> AsyncIterator[bytes]:
        yield first
        for _ in range(0, left, _MOVES_IN_A_PART):
            yield b"," + await analyst.run(lambda: _next_part(moves))
        yield b"]}"

    return StreamingResponse(parts(*await analyst.run(begin)), media_type="application/json")


@router.post("/move")
async def rate_play(
    client: ClientDep, words: WordsDep, analyst: AnalystDep, body: AboutPlay
) -> RatedMove:
    """A play of one's own, with the figures that it has in the list."""
    client.spend(ANALYSIS)

    def work() -> RatedMove:
        study = analyst.study(words, opening.read_position(body.cgp), polite=body.polite)
        if not study.is_ranked:
            client.spend(ANALYSIS, _RANKING_COST)
        return study.rated(_tiles(body.tiles))

    return await analyst.run(work)


@router.post("/ending")
async def solve_ending(
    client: ClientDep, words: WordsDep, analyst: AnalystDep, body: AboutPosition
) -> SolvedEnding:
    """The best play of both sides, in a position with an empty bag."""
    client.spend(ANALYSIS, _ENDING_COST)
    return await analyst.run(
        lambda: analyst.study(words, opening.read_position(body.cgp), polite=body.polite).ending()
    )


@router.post("/line")
def follow_line(client: ClientDep, words: WordsDep, body: AboutLine) -> Line:
    """A position, and the one after each of the turns."""
    client.spend(ANALYSIS)
    position = _position(body.cgp)
    positions = list(follow(position, [*map(_turn, body.turns)], words, Random()))
    return Line(position.ruleset, positions)


@router.post("/setup")
def set_up(client: ClientDep, body: SetUp) -> WrittenPosition:
    """The CGP of a position that is given by its parts, the mover's first."""
    client.spend(ANALYSIS)
    rules, (own, other) = _position(body.cgp).ruleset, body.scores
    position = opening.set_up(rules, body.board, body.racks, (own, other))
    return WrittenPosition(cgp.write(filled(position, Random()) if body.fill else position))


def _position(line: str | None) -> Position:
    return opening.empty_position() if line is None else opening.read_position(line)


def _tiles(tiles: list[Any]) -> tuple[Tile, ...]:
    if not tiles:
        raise NoTiles
    play: Play = parsed(Ordkamp.drafts, {"tiles": tiles}, "body")
    return play.laid


def _turn(turn: LineTurn) -> Turn:
    move = read_move(turn.move) if isinstance(turn.move, str) else (_tiles(turn.move), "")
    if move is None:
        raise MalformedRequest("turns", "value_error")
    return Turn(move[0], normalise(move[1]), normalise(turn.drawn))


def _next_part(moves: Iterator[RatedMove]) -> bytes:
    """The next members of a JSON list."""
    part, encoded = islice(moves, _MOVES_IN_A_PART), []
    while some := list(islice(part, _MOVES_BETWEEN_PAUSES)):
        encoded.append(_MOVES.dump_json(some)[1:-1])
        # Hands over the GIL, for which a game's action would otherwise wait 5 ms each time.
        time.sleep(0)
    return b",".join(encoded)
