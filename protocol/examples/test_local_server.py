"""Usage: GRIDHALL=build/gridhall python3 test_local_server.py"""

import json
import os
import secrets
import signal
import subprocess
import tempfile
import unittest
import urllib.request
from typing import Any

import websockets

FLAGS = ["--test-clock", "--no-timeouts", "--no-rate-limits"]


class LocalServerTest(unittest.IsolatedAsyncioTestCase):
    """Each test has a server with a port and a store of its own."""

    def setUp(self) -> None:
        self.data = self.enterContext(tempfile.TemporaryDirectory(prefix="gridhall-"))
        self.address = "127.0.0.1:0"
        self.start()
        self.addCleanup(self.stop)

    def start(self) -> None:
        command = [os.environ.get("GRIDHALL", "gridhall"), "serve", "--listen", self.address]
        self.server = subprocess.Popen(
            [*command, "--data", self.data, *FLAGS], stdout=subprocess.PIPE, text=True
        )
        assert self.server.stdout
        line = self.server.stdout.readline()
        self.assertRegex(line, "^listening on ", "the server did not start")
        self.address = line.strip().removeprefix("listening on http://")

    def stop(self, how: int = signal.SIGTERM) -> None:
        with self.server:
            self.server.send_signal(how)

    def post(self, path: str, body: Any) -> Any:
        with urllib.request.urlopen(f"http://{self.address}{path}", json.dumps(body).encode()) as response:
            return json.load(response)

    async def connect(self, room: str) -> Any:
        # The library's own pings would give up on the link after a breakpoint.
        url = f"ws://{self.address}/ws/{room}"
        socket = await websockets.connect(url, ping_interval=None, max_queue=None)  # type: ignore[attr-defined]
        self.addAsyncCleanup(socket.close)
        return socket

    async def ask(self, socket: Any, **message: Any) -> Any:
        """Sends a message, and waits for its answer."""
        await socket.send(json.dumps({**message, "id": 1}))
        while "id" not in (answer := json.loads(await socket.recv())):
            pass
        self.assertNotEqual(answer["type"], "error", answer)
        return answer


class DrillerTest(LocalServerTest):
    async def test_a_second_is_60_ticks_which_outlast_a_crash(self) -> None:
        room = self.post("/api/rooms", {"game": "driller", "options": {"seed": 7}})["room"]
        joining = {"type": "join", "v": 1, "key": secrets.token_urlsafe(), "seats": ["player"]}
        socket = await self.connect(room)
        await self.ask(socket, **joining)
        await self.ask(socket, type="act", action={"kind": "resume"})
        self.post("/api/test/advance", {"ms": 1000})

        self.stop(signal.SIGKILL)
        self.start()
        state = (await self.ask(await self.connect(room), **joining))["state"]
        self.assertEqual((state["status"], state["tick"]), ("paused", 60))


if __name__ == "__main__":
    unittest.main()
