"""A school's load on the real server, and what survives a crash. docs/benchmarks.md gives the method."""

import argparse
import asyncio
import json
import math
import os
import random
import signal
import sys
import time
from collections import Counter
from functools import partial
from pathlib import Path

if not __package__:  # run by its path
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from bedside.engines.settings import DEFAULT_MODEL
from benchmarks import load_servers
from benchmarks.load_chaos import chaos, has_trouble
from benchmarks.load_servers import School, cpu_s, get_json, resident_mb
from benchmarks.load_students import Questions, Student, Turn

STUDENTS = {"postgresql": 300, "sqlite": 40}
WORKERS, EVERY_S, DELAY_S = 2, 20, 1.0
EARLIER_TURNS, ALONE_TURNS, AT_THE_DOOR, MARKED = 12, 20, 16, 2


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


async def seat(school: School, count: int, most_cases: int | None) -> tuple[list[Student], list[Student]]:
    """One student begins each case through its door. The rest take up copies, so all are some way into a visit."""
    questions = Questions()
    cases = list(questions.own)[:most_cases]
    enrolled = school.in_tables("enrol", len(cases) + count)
    cookie = f"bedside_session={enrolled['students'][0]['session']}"
    school.site.wait_until(lambda: _models_ready(school, cookie))
    decks = [questions.after(case, EARLIER_TURNS) for case in cases]
    everyone = [
        Student(school.port, one["id"], one["session"], decks[number % len(cases)])
        for number, one in enumerate(enrolled["students"])
    ]
    first, students = everyone[: len(cases)], everyone[len(cases) :]

    async def begin(student: Student, case: str) -> None:
        await student.go_in(enrolled["doors"][case])
        await student.open_the_room()
        for question in questions.own[case][:EARLIER_TURNS]:
            await student.ask(question)

    await begin(first[0], cases[0])  # alone, since the first answer is timed
    for at in range(1, len(cases), AT_THE_DOOR):
        await asyncio.gather(*map(begin, first[at : at + AT_THE_DOOR], cases[at:]))
    orders = []
    for number, student in enumerate(students):
        student.earlier, student.timed, student.watches_progress = EARLIER_TURNS, number % 3 == 1, number % 3 == 2
        orders.append(
            {"interview": first[number % len(first)].interview, "student": student.id, "timed": student.timed}
        )
    for student, interview in zip(students, school.in_tables("copy", orders), strict=True):
        student.interview = interview
    return first, students


def _models_ready(school: School, cookie: str) -> bool:
    report = get_json(f"http://127.0.0.1:{school.port}/status/", cookie)
    if report["state"] == "failed":
        raise SystemExit(report["detail"])
    return report["state"] == "ready"


async def talk(student: Student, first: float, until: float) -> None:
    await asyncio.sleep(first - 5 - time.monotonic())
    await student.open_the_room()
    clock = asyncio.create_task(student.watch_the_clock())
    for number in range(math.ceil((until - first) / EVERY_S)):
        if time.monotonic() < until + EVERY_S:  # or a swamped server would hold the run for ever
            await student.type_and_ask(first + number * EVERY_S)
    clock.cancel()


def meters(school: School) -> dict:
    processes = {"site": school.site, "database": school.database, "stand_in": school.model}
    cpu = {name: cpu_s(process.family()) for name, process in processes.items() if process}
    return {
        "cpu": cpu | {"students": time.process_time()},
        "calls": get_json(f"{school.model_url}/calls"),
        "memory": {"site": resident_mb(school.site.family()), "workers": [resident_mb([w]) for w in school.workers()]},
    }


async def crowd(school: School, students: list[Student], seconds: int) -> tuple[float, list[dict]]:
    """Each student has a moment of their own in the round. The first round, in which they come in, is set apart."""
    chance, start = random.Random(0), time.monotonic() + 5 + EVERY_S
    talking = [talk(one, start - chance.uniform(0, EVERY_S), start + seconds) for one in students]
    running, readings = asyncio.gather(*talking), []
    for share in (0, 0.5, 1):
        await asyncio.sleep(start + share * seconds - time.monotonic())
        readings.append(await asyncio.to_thread(meters, school))
    await running
    return start, readings


async def lost_and_doubled(students: list[Student]) -> tuple[int, int]:
    """By what each student's page would show after a reload."""
    lost = doubled = 0
    for student in students:
        history = await student.history()
        lost += sum(turn.answer not in history for turn in student.turns if turn.answer)
        extra = Counter(one["question"] for one in history) - Counter(turn.question for turn in student.turns)
        numbers = [one["number"] for one in history if one["number"]]
        doubled += extra.total() + len(numbers) - len(set(numbers))
    return lost, doubled


def own_time(turns: list[Turn], facts: dict, delay: float) -> dict[str, float]:
    own = sorted(turn.seconds - delay * facts.get(turn.key, {}).get("called", False) for turn in turns)
    shares = {"p50_s": 0.5, "p95_s": 0.95, "p99_s": 0.99, "most_s": 1}
    return {name: round(own[math.ceil(share * len(own)) - 1], 3) for name, share in shares.items()}


def faults_of(students: list[Student]) -> Counter[str]:
    faults = Counter(fault for student in students for fault in student.faults)
    for turn in (turn for student in students for turn in student.turns):
        if not turn.answer or turn.retries:
            faults["a question was sent again" if turn.answer else "a question got no answer"] += 1
        elif has_trouble(turn.answer):
            faults[turn.answer["notice"]] += 1
    return faults


def cache_use(early: dict, late: dict) -> dict[str, float]:
    """Of the prompts of the answers that a real model gave."""
    own = {name: late[name] - early[name] for name in ("speaking", "cached_tokens", "read_tokens", "whole_readings")}
    return own | {"cached": round(own["cached_tokens"] / max(own["cached_tokens"] + own["read_tokens"], 1), 3)}


async def scenario(school: School, count: int, seconds: int, most_cases: int | None, with_chaos: bool) -> dict:
    first, students = await seat(school, count, most_cases)
    note("One student alone…")
    alone = [await one.ask(next(one.questions)) for one in (first * 2)[:ALONE_TURNS]]
    note(f"{count} students for {seconds} s, after a round in which they come in…")
    start, (early, middle, late) = await crowd(school, students, seconds)
    everyone = [*first, *students]
    faults, asked = faults_of(everyone), [turn for student in students for turn in student.turns]
    measured = [turn for turn in asked if turn.began >= start]
    times_asked = Counter(turn.question for student in everyone for turn in student.turns)
    audit = school.in_tables("audit")
    facts = audit["turns"]
    timed = partial(own_time, facts=facts, delay=school.delay)
    own, baseline = timed(measured), timed(alone)
    at_first, later = (timed(turns)["p50_s"] for turns in (first[0].turns[:1], first[0].turns[1:EARLIER_TURNS]))
    cpu = {name: round(1000 * (spent - early["cpu"][name]) / len(measured), 1) for name, spent in late["cpu"].items()}
    note(f"Own time: {own}. Processor, in ms a turn: {cpu}. First answer: {at_first} s, and then {later} s.")
    if with_chaos:
        note("Killing processes in mid-turn…")
    blows = await chaos(school, students) if with_chaos else {}
    lost, doubled = await lost_and_doubled(everyone)
    return {
        "students": count,
        "turns": len(measured),
        "errors": faults.total() + sum(blow["errors"] for blow in blows.values()),
        "faults": dict(faults),
        "lost_turns": lost,
        "doubled_turns": doubled,
        "own_time": own,
        "own_time_coming_in": timed([turn for turn in asked if turn.began < start]),
        "own_time_alone": baseline,
        "p95_over_alone": round(own["p95_s"] / baseline["p95_s"], 1),
        "first_answer": {"first_s": at_first, "later_s": later, "ratio": round(at_first / later, 1)},
        "worded_by_model": round(sum(facts.get(t.key, {}).get("by_model", 0) for t in measured) / len(measured), 3),
        "waited_in_queue": round(sum(turn.queued for turn in measured) / len(measured), 3),
        "different_questions": round(len(times_asked) / times_asked.total(), 3),
        "thoughts_a_turn": round((late["calls"]["thinking"] - early["calls"]["thinking"]) / len(measured), 2),
        "cpu_ms_a_turn": cpu,
        "resident_mb": {"early": early["memory"], "middle": middle["memory"], "late": late["memory"]},
        "database_bytes_a_turn": audit["bytes_a_turn"],
        "chaos": blows,
    } | (
        {"marking_cpu_ms_a_turn": round(1000 * school.in_tables("mark", [one.interview for one in students[:MARKED]]))}
        if school.delay
        else {"prompts": cache_use(early["calls"], late["calls"])}
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=STUDENTS, help="only this one")
    parser.add_argument("--students", type=int, help="300 on PostgreSQL and 40 on SQLite, unless given")
    parser.add_argument("--seconds", type=int, default=120, help="for which the load is measured (120)")
    parser.add_argument("--slots", type=int, help="calls that the model takes at once")
    parser.add_argument("--cases", type=int, help="how many the students share (all the shipped ones)")
    parser.add_argument(
        "--model",
        nargs="?",
        const=DEFAULT_MODEL,
        help="the default chat model, or this one, in the stand-in's place. Nothing is then killed",
    )
    parser.add_argument("--no-chaos", action="store_true", help="kill nothing")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    if not EVERY_S <= given.seconds <= 3600 or not (given.students is None or 1 <= given.students <= 3000):
        parser.error(f"--seconds must be from {EVERY_S} to 3600, and --students from 1 to 3000")
    if not Path("/proc/self/stat").exists():
        parser.error("this benchmark reads CPU time and memory from /proc, so it needs Linux")
    databases = [given.database] if given.database else list(STUDENTS)
    with_chaos = not (given.no_chaos or given.model)
    if "postgresql" in databases:
        load_servers.postgresql_programs()
        if with_chaos:
            load_servers.nginx_program()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it too stops the servers
    found = {}
    for database in databases:
        note(f"Starting Bedside on {database}…")
        with load_servers.school(database, WORKERS, DELAY_S, given.slots, given.model) as school:
            count = given.students or STUDENTS[database]
            found[database] = asyncio.run(scenario(school, count, given.seconds, given.cases, with_chaos))
    totals = {name: sum(one[name] for one in found.values()) for name in ("errors", "lost_turns", "doubled_turns")}
    totals |= {"overhead_p95_s": max(one["own_time"]["p95_s"] for one in found.values()), "cores": os.cpu_count()}
    if given.json:
        print(json.dumps(totals | {"scenarios": found}))
        return
    for title, figures in (*found.items(), ("in all", totals)):
        print(title, *(f"  {name}: {value}" for name, value in figures.items()), sep="\n")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
