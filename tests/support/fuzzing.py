"""Schemathesis over the OpenAPI description, steered into real games.

Left to itself it would never guess a game's id, and would test little but the 404.
"""

from collections import Counter, defaultdict
from contextlib import suppress
from random import Random
from unittest import SkipTest

import hypothesis
import requests
import schemathesis
from schemathesis import GenerationMode

from ordspil.tables.games import GAMES
from tests.support.api import HERE, INVITE, computer
from tests.support.bots import next_action

ACTIONS = "POST /api/games/{game_id}/actions"
NEW_GAMES = "POST /api/games"

_STEERED = 0.85
_MADE_LEGAL = 0.6


class Fuzzer:
    """The player's games are the ones that it plays havoc with."""

    def __init__(self, player, seed):
        self.statuses = defaultdict(Counter)
        """Of the replies to each operation."""
        self.faults = []
        self._player = player
        self._seed = seed
        self._chance = Random(seed)
        self._games = {}
        self._session = requests.Session()
        self._session.trust_env = False

    def run(self, examples):
        """So many requests that fit each operation's description, and as many that do not."""
        description = self._player.get("/openapi.json").json()
        _describe_the_games(description)
        for found in schemathesis.openapi.from_dict(description).get_all_operations():
            operation = found.ok()
            for mode in GenerationMode:
                self._fuzz(operation.as_strategy(generation_mode=mode), examples)
        self._session.close()
        return self

    def _fuzz(self, cases, examples):
        @hypothesis.seed(self._seed)
        @hypothesis.settings(
            max_examples=examples,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
            database=None,
            deadline=None,
        )
        @hypothesis.given(cases)
        def send(case):
            self._send(case)

        with suppress(hypothesis.errors.Unsatisfiable, SkipTest):  # It takes nothing to get wrong.
            send()

    def _send(self, case):
        is_move = case.operation.label.endswith(("/actions", "/preview"))
        view = self._some_game("playing" if is_move and self._chance.random() < _STEERED else None)
        self._steer(case, view)
        if isinstance(case.body, dict) and self._chance.random() < _MADE_LEGAL:
            self._make_legal(case, view)
        reply = case.call(
            base_url=str(self._player.base_url),
            session=self._session,
            cookies=dict(self._player.cookies),
            timeout=60,
        )
        self._session.cookies.clear()
        self.statuses[case.operation.label][reply.status_code] += 1
        # On a busy machine, the server rightly sheds previews and reviews.
        if reply.status_code >= 500 and '"reason":"overloaded"' not in reply.text:
            self.faults.append((case.operation.label, case.path_parameters, case.query, case.body))

    def accepted(self, operation):
        return sum(n for status, n in self.statuses[operation].items() if status < 300)

    def _some_game(self, status):
        kind = self._chance.choice(list(GAMES))
        status = status or self._chance.choice(["waiting", "playing", "playing", "over"])
        if known := self._games.get((kind, status)):
            view = self._player.get(f"/api/games/{known}").json()
            if view.get("status") == status:
                return view
        seats = [HERE, INVITE] if status == "waiting" else [HERE, computer("hard")]
        view = self._player.create(kind, *seats)
        while view["status"] != status:
            view = self._player.act(view, next_action(view, self._chance))
        self._games[kind, status] = view["id"]
        return view

    def _steer(self, case, view):
        """Most of the time, each value that must be known is replaced by the right one."""
        known = {
            "game_id": view["id"],
            "step": view["step"],
            "seat": view["seat"],
            "number": self._chance.randrange(2),
            "code": view["invite"],
            "invite": view["invite"],
        }
        for part in (case.path_parameters, case.query, case.body):
            for name, value in known.items():
                is_asked = isinstance(part, dict) and name in part and value is not None
                if is_asked and self._chance.random() < _STEERED:
                    part[name] = value

    def _make_legal(self, case, view):
        """What the rules judge is made right. Keys, names and queries stay as they were made."""
        body = case.body
        if case.operation.label == ACTIONS and view["status"] == "playing":
            case.path_parameters["game_id"] = view["id"]
            body.update(step=view["step"], seat=0, action=next_action(view, self._chance))
            if isinstance(body.get("key"), str):  # It would often be one that has been used.
                body["key"] = f"{view['version']}{body['key']}"
        elif case.operation.label == NEW_GAMES and body.get("game") in list(GAMES):
            game = GAMES[body["game"]]
            others = [INVITE, HERE, computer(self._chance.choice(game.levels))]
            count = self._chance.choice(game.seat_counts)
            made = body["seats"] if isinstance(body.get("seats"), list) else []
            first = made[0] if made and isinstance(made[0], dict) else {}
            body["seats"] = [first | HERE, *self._chance.choices(others, k=count - 1)]
            for name in ("options", "screen", "head_start"):
                if self._chance.random() < _MADE_LEGAL:
                    body.pop(name, None)


def _describe_the_games(description):
    """The description leaves actions, drafts and options open, since each game has its own."""
    schemas = description["components"]["schemas"]

    def of_any_game(part):
        choices = []
        for game in GAMES.values():
            prefix = f"{game.name}.{part}."
            template = f"#/components/schemas/{prefix}{{model}}"
            schema = getattr(game, part).json_schema(ref_template=template)
            schemas.update({prefix + name: each for name, each in schema.pop("$defs", {}).items()})
            choices += schema.get("oneOf", [schema])
        return {"anyOf": choices}

    def body_of(route, method):
        operation = description["paths"][f"/api/games/{{game_id}}/{route}"][method]
        return operation["requestBody"]["content"]["application/json"]

    schemas["Acting"]["properties"]["action"] = of_any_game("actions")
    schemas["NewGame"]["properties"]["options"] = of_any_game("options")
    body_of("options", "put")["schema"] = of_any_game("options")
    body_of("preview", "post")["schema"] = of_any_game("drafts")
