"""The rules of release 1.0.0. A log, puzzle, record or position that names none follows them.

Never edit these. The rules for new games are in `ordkamp.toml`.
"""

from ordspil.ordkamp.ruleset.model import Ruleset
from ordspil.ordkamp.ruleset.terms import read_board, read_tiles

_COUNTS, _POINTS = read_tiles(
    "A7:1,B2:3,C1:8,D5:2,E11:1,F2:4,G4:2,H2:4,I5:1,J1:5,K4:2,L5:2,M3:3,N6:1,O5:2,"
    "P2:4,Q0:0,R7:1,S6:1,T6:1,U3:3,V3:3,W0:0,X1:10,Y1:5,Z1:10,Æ2:5,Ø2:5,Å1:6,?2:0"
)

ORIGINAL_RULES = Ruleset(
    name="Ordkamp",
    squares=read_board(
        "..T.d..t..d.T../"
        ".d.t.D...D.t.d./"
        "T.D...d.d...D.T/"
        ".t.....D.....t./"
        "d...t.....t...d/"
        ".D.....d.....D./"
        "..d.........d../"
        "t..D.d...d.D..t/"
        "..d.........d../"
        ".D.....d.....D./"
        "d...t.....t...d/"
        ".t.....D.....t./"
        "T.D...d.d...D.T/"
        ".d.t.D...D.t.d./"
        "..T.d..t..d.T.."
    ),
    start=(7, 7),
    counts=_COUNTS,
    points=_POINTS,
    bingo_bonus=40,
    exchange_minimum=7,
    wordless_turn_limit=6,
)
