import assert from "node:assert/strict";
import { test } from "node:test";
import { groupGames, secondsLeft } from "#static/games/groups.js";

function game(id, your_turn, [own, other] = [null, null], status = "playing") {
  return { id, status, your_turn, seats: [0], players: [{ drop_in: own }, { drop_in: other }] };
}

test("turns against people come first, and the most urgent of them at the top", () => {
  const groups = groupGames([
    game("computer", true),
    game("recent", true, [900, null]),
    game("invited", true, [null, null], "waiting"),
    game("theirs", false, [null, 5]),
    game("overdue", true, [0, null]),
  ]);
  const ids = Object.values(groups).map((games) => games.map(({ id }) => id));
  assert.deepEqual(ids, [["overdue", "recent", "computer"], ["theirs"], ["invited"]]);
});

test("when several are waited for, the time shown is the player's own", () => {
  assert.equal(secondsLeft(game("both", true, [50, 10])), 50);
});
