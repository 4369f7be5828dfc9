"""Kills a worker, the model server, the database and one of two nodes, each while turns are under way."""

import asyncio
import os
import random
import signal
import time
from collections.abc import Callable

from benchmarks.load_servers import Process, School
from benchmarks.load_students import LONGEST_TURN_S, Student

STUDENTS = 24
DOWN_S = 3


def _kill_a_worker(school: School) -> None:
    """Bedside must replace it by itself."""
    before = school.workers()
    os.kill(before[0], signal.SIGKILL)
    school.site.wait_until(lambda: len(set(school.workers()) - {before[0]}) == len(before))


def _kill_and_start(process: Process, how: signal.Signals = signal.SIGKILL) -> None:
    process.stop(how)
    time.sleep(DOWN_S)
    process.start()


async def _through(blow: Callable[[], None], students: list[Student]) -> dict:
    """The students talk briskly, until each has had a sound answer to a question asked after the recovery."""
    before, back_at = {student.id: len(student.turns) for student in students}, float("inf")

    async def talk(student: Student) -> bool:
        while time.monotonic() < back_at + LONGEST_TURN_S:
            await asyncio.sleep(random.uniform(1.5, 3))
            turn = await student.ask(next(student.questions))
            if not turn.answer or (turn.began > back_at and not has_trouble(turn.answer)):
                return bool(turn.answer)
        return False

    def under_way() -> int:
        return sum(len(one.turns) > before[one.id] and not one.turns[-1].answer for one in students)

    talking = asyncio.gather(*map(talk, students))
    await asyncio.sleep(4)
    while not (caught := under_way()) and not talking.done():
        await asyncio.sleep(0.05)
    await asyncio.to_thread(blow)
    back_at = time.monotonic()
    went_on = await talking
    turns = [turn for student in students for turn in student.turns[before[student.id] :]]
    answers = [turn.answer for turn in turns if turn.answer]
    return {
        "turns": len(turns),
        "in_mid_turn": caught,
        "sent_again": sum(turn.retries > 0 for turn in turns),
        "fell_back": sum(map(has_trouble, answers)),
        "longest_turn_s": round(max(turn.seconds for turn in turns), 1),
        "errors": went_on.count(False) + sum(answer["number"] is None for answer in answers),
    }


def has_trouble(answer: dict) -> bool:
    """The turn failed, or the model did."""
    return answer["number"] is None or "own wording instead" in answer["notice"]


async def chaos(school: School, students: list[Student]) -> dict[str, dict]:
    blows = {
        "worker": lambda: _kill_a_worker(school),
        "model": lambda: _kill_and_start(school.model),
        # SIGQUIT is PostgreSQL's immediate stop, after which it recovers as from a crash. SQLite dies with the site.
        "database": lambda: (
            _kill_and_start(school.database, signal.SIGQUIT) if school.database else _kill_and_start(school.site)
        ),
    }
    found = {name: await _through(blow, students[:STUDENTS]) for name, blow in blows.items()}
    return found | ({"node": await _losing_a_node(school, students[:STUDENTS])} if school.database else {})


async def _losing_a_node(school: School, students: list[Student]) -> dict:
    with school.second_node() as (node, front):
        for student in students:
            student.port = front
        found = await _through(node.stop, students)
    for student in students:
        student.port = school.port
    return found
