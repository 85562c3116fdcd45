"""Plays one duel against whoever else is looking for one, through lost links and server restarts.

Usage: python3 duel.py [SERVER [NAME]]
It needs Python 3.10 and `websockets` 10.4, or later ones.
"""

import asyncio
import http.client
import json
import random
import secrets
import sys
import time
import urllib.error
import urllib.request
from typing import Any

import websockets.exceptions

Json = dict[str, Any]

CALL_AGAIN_SECONDS = 10
FINAL_CLOSE_CODES = {1003, 1007, 1009, 4403, 4404, 4409}
PASSING_REFUSALS = {"rate_limited", "unavailable", "full"}
LOST_LINK = (
    OSError,
    EOFError,
    asyncio.TimeoutError,
    http.client.HTTPException,
    websockets.exceptions.InvalidHandshake,
    websockets.exceptions.ConnectionClosed,
)


def choose_action(state: Json, side: str) -> Json:
    """Strikes the weakest enemy in reach, and otherwise heads for a flag. Put your own ideas here."""
    if state["status"] == "deploying":
        return {"kind": "deploy", "units": state["suggested"]}
    units = {unit["id"]: unit for unit in state["units"]}
    unit = next(unit for unit in units.values() if unit["side"] == side and not unit["acted"])
    if unit["attacks"]:
        attack = min(unit["attacks"], key=lambda attack: int(units[attack["target"]]["hp"]))
        return {"kind": "move", "unit": unit["id"], "to": attack["from"][0], "target": attack["target"]}

    def steps_to_flag(cell: list[int]) -> int:
        return int(min(abs(cell[0] - row) + abs(cell[1] - col) for row, col in state["flags"]))

    return {
        "kind": "move",
        "unit": unit["id"],
        "to": min((stop["at"] for stop in unit["range"]), key=steps_to_flag),
    }


async def wait_out(refusal: Json) -> None:
    """Returns when it is worth trying again, and ends the program if it never will be."""
    if refusal["code"] not in PASSING_REFUSALS:
        sys.exit(f"refused ({refusal['code']}): {refusal['message']}")
    await asyncio.sleep(refusal.get("retry_ms", 1000) / 1000)


def post(url: str, body: Json) -> Json:
    """Gives the answer, or the server's refusal, which has a `code`."""
    request = urllib.request.Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    try:
        response = urllib.request.urlopen(request, timeout=10)
    except urllib.error.HTTPError as error:
        if error.headers.get_content_type() != "application/json":
            raise  # not gridhall's, but perhaps its proxy's while it restarts
        response = error
    with response:
        return dict(json.load(response))


class Duellist:
    def __init__(self, server: str, name: str) -> None:
        self.server, self.name = server, name
        self.key = secrets.token_urlsafe(16)  # the seat is this key's, whatever happens to the link
        self.room = ""
        self.node = ""  # of several servers, the one to try next
        self.failures = 0

    async def call_for_opponent(self) -> None:
        body = {"game": "duel", "key": self.key, "name": self.name}
        while "code" in (answer := await asyncio.to_thread(post, f"{self.server}/api/match", body)):
            await wait_out(answer)
        if answer["room"] != self.room:
            self.room = answer["room"]
            print(f"room: {self.server}/r/{self.room}", flush=True)

    async def converse(self, socket: Any) -> tuple[str, Json] | None:
        """Gives our side and the outcome, or None if it takes another connection."""
        room = self.room
        view: Json = {}  # the latest welcome or update
        seats: list[str] = []
        call_at: float | None = None  # set while nobody has the other seat
        is_answered = True
        while True:
            if call_at is not None and time.monotonic() >= call_at:
                await self.call_for_opponent()  # who may be waiting in another room
                if self.room != room:
                    return None
                call_at = time.monotonic() + CALL_AGAIN_SECONDS
            if is_answered and not view:
                await socket.send(json.dumps({"type": "join", "v": 1, "key": self.key}))
                is_answered = False
            elif is_answered and seats[0] in view["waits_for"]:
                # After a lost link, `welcome` shows whether the last action counted. `seq` keeps one that is
                # still on its way from counting as well.
                action = choose_action(view["state"], seats[0])
                await socket.send(json.dumps({"type": "act", "id": 1, "seq": view["seq"], "action": action}))
                is_answered = False

            try:
                patience = None if call_at is None else call_at - time.monotonic()
                message = json.loads(await asyncio.wait_for(socket.recv(), patience))
            except asyncio.TimeoutError:
                continue
            kind = message["type"]
            is_answered |= kind in ("welcome", "ok", "error")
            if kind == "moved":
                self.node = message["node"]
                return None
            # These two only say that the room has moved on, and its update has come already.
            if kind == "error" and message["code"] not in ("stale", "game_over"):
                await wait_out(message)
            if kind in ("welcome", "update"):
                view, self.failures = message, 0
            if kind in ("welcome", "update", "members"):
                seats = message.get("seats", seats)
                if not seats:  # it was given up while we were away
                    self.room = ""
                    return None
                if view["over"]:
                    return seats[0], view["outcome"]
                call_at = (call_at or time.monotonic()) if "seeking" in message else None

    async def play(self) -> tuple[str, Json]:
        has_reached_server = False
        while True:
            try:
                if not self.room:
                    await self.call_for_opponent()
                has_reached_server = True
                query, self.node = f"?node={self.node}" if self.node else "", ""
                url = f"ws{self.server.removeprefix('http')}/ws/{self.room}{query}"
                async with websockets.connect(url) as socket:  # type: ignore[attr-defined]
                    if result := await self.converse(socket):
                        return result
            except LOST_LINK as error:
                if not has_reached_server:
                    sys.exit(f"cannot reach {self.server}: {error}")
                close = getattr(error, "rcvd", None)
                if close and close.code in FINAL_CLOSE_CODES:
                    sys.exit(f"the server closed the connection with {close.code}")
                print(f"reconnecting: {error}", flush=True)
            # At random, so that a restarted server is not met by everybody at once.
            await asyncio.sleep(random.uniform(0, min(0.25 * 2**self.failures, 8)))
            self.failures = min(self.failures + 1, 10)


async def main(server: str = "http://127.0.0.1:8080", name: str = "Python") -> None:
    if not server.startswith(("http://", "https://")):
        sys.exit(__doc__)
    while True:
        side, outcome = await Duellist(server.rstrip("/"), name).play()
        if ranks := outcome["ranks"]:
            result = "lost" if ranks[side] > 1 else "won" if max(ranks.values()) > 1 else "tied"
            print(f"{side} {result}: {outcome['cause']}")
            return
        print("called off; looking for another opponent", flush=True)


if __name__ == "__main__":
    try:
        asyncio.run(main(*sys.argv[1:3]))
    except KeyboardInterrupt:
        sys.exit(130)
