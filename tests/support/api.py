"""A browser's side of the HTTP API."""

import json
from itertools import count

import httpx
from websockets.sync.client import connect

HERE = {"kind": "here"}
INVITE = {"kind": "invite"}
PASS = {"type": "pass"}
RESIGN = {"type": "resign"}

_keys = count()


def here(name):
    return {"kind": "here", "name": name}


def challenge(opponent):
    return {"kind": "invite", "opponent": opponent["id"]}


def computer(level="easy"):
    return {"kind": "computer", "level": level}


class Player(httpx.Client):
    """One browser, with its own cookie."""

    def __init__(self, server, **options):
        super().__init__(base_url=server.url, trust_env=False, verify=False, timeout=60, **options)

    def create(self, game, *seats, **options):
        body = {"game": game, "seats": seats, "options": options}
        return self.post("/api/games", json=body).raise_for_status().json()

    def join(self, view, name):
        body = {"invite": view["invite"], "name": name}
        return self.post("/api/join", json=body).raise_for_status().json()

    def link(self, other):
        """Make the other browser this one's player."""
        code = self.post("/api/me/links").raise_for_status().json()["code"]
        return other.post("/api/me/devices", json={"code": code})

    def game_ids(self):
        return {game["id"] for game in self.get("/api/games").json()["games"]}

    def opponents(self):
        """By name."""
        return {each["name"]: each for each in self.get("/api/opponents").json()["opponents"]}

    def say(self, view, text, key=None):
        body = {"key": key or f"k{next(_keys)}", "text": text}
        return self.post(f"/api/games/{view['id']}/messages", json=body)

    def heard(self, view):
        """The seat and the text of each message."""
        reply = self.get(f"/api/games/{view['id']}/messages").raise_for_status()
        return [(each["seat"], each["text"]) for each in reply.json()["messages"]]

    def view(self, view, **query):
        """The game's current view."""
        return self.get(f"/api/games/{view['id']}", params=query).raise_for_status().json()

    def submit(self, view, action, **fields):
        """Answer the view's step, and give the whole reply."""
        body = {"key": f"k{next(_keys)}", "step": view["step"], "seat": view["seat"], **fields}
        return self.post(f"/api/games/{view['id']}/actions", json={**body, "action": action})

    def act(self, view, action, **fields):
        return self.submit(view, action, **fields).raise_for_status().json()

    def live(self, view, **options):
        return self.socket(f"/api/games/{view['id']}/live", **options)

    def socket(self, path, **options):
        url = str(self.base_url.join(path)).replace("http", "ws", 1)
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return connect(url, additional_headers={"Cookie": cookie}, proxy=None, **options)


def game_between(host, guest, names=("Anna", "Bo"), game="ordkamp", **options):
    """The host's view of a new game that the guest has joined."""
    view = host.create(game, here(names[0]), INVITE, **options)
    guest.join(view, names[1])
    return host.view(view)


def pushed(socket, wanted=lambda view: True):
    """The next view from a live connection that is as wanted."""
    while not wanted(view := json.loads(socket.recv(timeout=40))):
        pass
    return view


def refusal(reply):
    """A refusal's status and reason. It must have a message for people."""
    assert reply.json()["message"]
    return reply.status_code, reply.json()["reason"]
