"""Students who make the requests that the room's page makes, on bare asyncio, since they share the server's cores."""

import asyncio
import itertools
import json
import random
import re
import secrets
import time
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import urlencode

from bedside.cases.library import shipped
from benchmarks.questions import OPENING, questions_for

LEAD_INS = {
    "en": ["And", "So", "Now", "Right, and", "Also", "Tell me,", "Next,", "Okay, so"],
    "es": ["Y", "Entonces", "Ahora", "Bien, y", "Además", "Dígame,", "Bueno, y", "Otra cosa,"],
}
LONGEST_TURN_S = 90
RETRY_S, CLOCK_S, DRAFTS = 1, 30, 3  # as in the page's scripts


class Questions:
    """Each case's own questions, in turn with those of the other cases. No deck repeats until it ends."""

    def __init__(self) -> None:
        self.own = {id_: questions_for(case) for id_, case in shipped().items()}
        self._others = {}
        for language in LEAD_INS:
            asks = (ask for id_, case in shipped().items() if case.language == language for ask in self.own[id_])
            self._others[language] = _deck(
                [ask for ask in dict.fromkeys(asks) if ask not in OPENING[language]], language
            )

    def after(self, case: str, asked: int) -> Iterator[str]:
        language = shipped()[case].language
        own, others = _deck(self.own[case][asked:], language), self._others[language]
        return itertools.chain.from_iterable(zip(own, others, others, strict=False))


def _deck(questions: list[str], language: str) -> Iterator[str]:
    chance = random.Random(0)
    for lead in itertools.cycle(["", *LEAD_INS[language]]):
        for question in chance.sample(questions, len(questions)):
            yield f"{lead} {question[0].lower()}{question[1:]}" if lead else question


@dataclass
class Turn:
    question: str
    began: float
    key: str = field(default_factory=lambda: uuid.uuid4().hex)
    seconds: float = LONGEST_TURN_S
    answer: dict | None = None  # as the student saw it completed
    retries: int = 0
    queued: bool = False


@dataclass
class Student:
    port: int
    id: str
    session: str
    questions: Iterator[str]
    interview: str = field(default_factory=lambda: str(uuid.uuid4()))
    timed: bool = False
    watches_progress: bool = False
    earlier: int = 0  # the turns that the interview had when the student came to it
    turns: list[Turn] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    _token: str = field(default_factory=lambda: secrets.token_hex(16))
    _no_drafts_until: float = 0

    async def go_in(self, door: str) -> None:
        """Like the door's page, it waits until the case has been read."""
        _, _, page = await self._request(door)
        reading = re.search(rb'"(/reading/[^"]+)"', page)[1].decode()
        while json.loads((await self._request(reading))[2])["under_way"]:
            await asyncio.sleep(0.5)
        await self._aside(door, {"key": self.interview}, expected=302)

    async def open_the_room(self) -> None:
        await self._aside("")
        await self.draft("")

    async def draft(self, text: str) -> None:
        if time.monotonic() >= self._no_drafts_until:
            headers = await self._aside("draft/", {"draft": text}, expected=204)
            self._no_drafts_until = time.monotonic() + int(headers.get("retry-after", 0))

    async def type_and_ask(self, at: float) -> Turn:
        question = next(self.questions)
        for part in range(1, DRAFTS + 1):
            await asyncio.sleep(at - 1.5 * (DRAFTS + 1 - part) - time.monotonic())
            await self.draft(question[: len(question) * part // DRAFTS])
        await asyncio.sleep(at - time.monotonic())
        return await self.ask(question, at)

    async def ask(self, question: str, due: float | None = None) -> Turn:
        """Timed from when it was `due`, so that a server that falls behind can't slow the students down unseen."""
        turn = Turn(question, due or time.monotonic())
        self.turns.append(turn)
        try:
            async with asyncio.timeout(LONGEST_TURN_S):
                while not await self._follow(turn):
                    turn.retries += 1
                    await asyncio.sleep(RETRY_S * (0.5 + random.random()))
        except TimeoutError:
            return turn
        turn.seconds = time.monotonic() - turn.began
        if self.watches_progress:
            await self._aside("progress/")
        if self.timed:
            await self._aside("clock/")
        return turn

    async def watch_the_clock(self) -> None:
        while self.timed:
            await asyncio.sleep(CLOCK_S)
            await self._aside("clock/")

    async def history(self) -> list[dict]:
        _, _, body = await self._request("history/")
        return json.loads(body)["exchanges"][self.earlier :]

    async def _follow(self, turn: Turn) -> bool:
        """False if the page would send it again."""
        status, _, body = await self._request("ask/", {"key": turn.key, "question": turn.question})
        lines = [json.loads(line) for line in body.split(b"\n")[:-1]] if status == 200 else []
        turn.queued |= any(line["queue_notice"] for line in lines)
        if lines and not lines[-1]["waiting"]:
            turn.answer = lines[-1]
        return bool(turn.answer) or 300 <= status < 500

    async def _aside(self, path: str, fields: dict | None = None, expected: int = 200) -> dict[str, str]:
        status, headers, _ = await self._request(path, fields)
        if status != expected:
            self.faults.append(f"{path or 'the room'} answered {status}")
        return headers

    async def _request(self, path: str, fields: dict | None = None) -> tuple[int, dict[str, str], bytes]:
        """On a new connection, as from a proxy that keeps none open. The status is 0 if it broke."""
        address, body = (
            path if path.startswith("/") else f"/interviews/{self.interview}/{path}",
            urlencode(fields or {}),
        )
        head = (
            f"{'POST' if fields else 'GET'} {address} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nConnection: close\r\n"
            f"Cookie: bedside_session={self.session}; bedside_csrf={self._token}\r\nX-CSRFToken: {self._token}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        try:
            reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
            try:
                writer.write(f"{head}{body}".encode())
                reply = await asyncio.wait_for(reader.read(), LONGEST_TURN_S)
            finally:
                writer.close()
        except OSError:
            return 0, {}, b""
        head, whole, body = reply.partition(b"\r\n\r\n")
        if not whole:
            return 0, {}, b""
        first, *rest = head.decode().split("\r\n")
        headers = {name.lower(): value for name, _, value in (line.partition(": ") for line in rest)}
        return int(first.split()[1]), headers, _unchunked(body) if "transfer-encoding" in headers else body


def _unchunked(body: bytes) -> bytes:
    whole = b""
    while b"\r\n" in body:
        size, _, body = body.partition(b"\r\n")
        whole, body = whole + body[: int(size, 16)], body[int(size, 16) + 2 :]
    return whole
