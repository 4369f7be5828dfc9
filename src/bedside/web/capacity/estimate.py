"""The arithmetic: from a trial's measurement and the machines, how many students at once each part carries."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bedside.web.interviews.uptime import Machine

QUESTION_EVERY_S = 20
PROCESSOR_USE = 0.25  # the rest is for bursts, and for what a trial leaves out: requests, pages and background work
MODEL_USE = 0.8  # any nearer to full, and questions that come at random form long queues
MOST_ON_SQLITE = 40  # it takes one write at a time, and this is the class that the load benchmark gives it

Part = Literal["model", "processor", "database"]


@dataclass(frozen=True)
class Measurement:
    model: str
    slots: int
    at_once: int  # simulated students: one a slot, up to a cap
    turns: int
    processor_s: float  # Bedside's own, for a turn
    model_share: float  # of the turns, those that called the model
    slot_s: float  # for how long one of those kept its slot

    @property
    def calls_a_second(self) -> float:
        return self.at_once / self.slot_s if self.model_share else 0


@dataclass(frozen=True)
class Estimate:
    students: int  # who are to be carried
    carried: dict[Part, int]  # by each part that has a limit, the narrowest first
    cores_in_use: int
    cores_needed: int
    calls_needed: float  # a second

    @property
    def most(self) -> int:
        return min(self.carried.values())

    @property
    def fits(self) -> bool:
        return self.students <= self.most

    @property
    def groups(self) -> int:
        """In how many groups the students would have to sit."""
        return math.ceil(self.students / max(self.most, 1))


def estimate(measured: Measurement, machines: Sequence[Machine], *, sqlite: bool, students: int) -> Estimate:
    cores = sum(min(machine.workers, machine.cores) for machine in machines)  # a worker keeps one core busy
    cores_each = measured.processor_s / QUESTION_EVERY_S / PROCESSOR_USE
    calls_each = measured.model_share / QUESTION_EVERY_S / MODEL_USE
    limits: dict[Part, float] = {"processor": cores / cores_each}
    if calls_each:
        limits["model"] = measured.calls_a_second / calls_each
    if sqlite:
        limits["database"] = MOST_ON_SQLITE
    carried = {part: int(limits[part]) for part in sorted(limits, key=limits.__getitem__)}
    return Estimate(students, carried, cores, math.ceil(students * cores_each), students * calls_each)
