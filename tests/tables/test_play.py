"""One action for several seats."""

from dataclasses import replace

from ordspil.tables import lobby, play
from ordspil.tables.table import TimedContext
from tests.backword.playing import GAME, Playing
from tests.support.nodes import ANNA


def test_a_shared_screens_vote_stands_when_its_first_seat_thereby_ends_the_game():
    game = Playing.guessing("SKOELN", "SOL", "IS")
    game.guess(1, "SKOELN")
    context = TimedContext(game.context.words, game.context.chance, 0)
    table = lobby.create(GAME, ANNA, [lobby.SeatRequest("here")] * 3, {}, context)
    table = replace(table, state=replace(game.state, scores=(0, 23, 0)))
    refusing = play.Submission("key", table.standing.step, None, {"type": "vote", "accept": False})
    assert play.act(table, ANNA, refusing, context).standing.winners == (1,)
