"""Long work and waiting, without blocking the page.

A task is a generator. It yields None where it could be interrupted, or milliseconds to wait.
"""

from collections.abc import Generator
from itertools import count
from time import perf_counter
from typing import NamedTuple, TypeAlias

from ui.shell.page import Page

Task: TypeAlias = Generator[int | None, None, None]

IDLE = "idle"
"""The task of this name stops as soon as a person does anything."""
_SLICE_SECONDS = 0.008


class _Running(NamedTuple):
    task: Task
    ticket: int
    """Tells the timer that it waits for from older ones."""


class Tasks:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._running: dict[str, _Running] = {}
        self._lasting: set[str] = set()
        self._tickets = count()

    def start(self, name: str, task: Task, wait: int = 0, lasting: bool = False) -> None:
        """Run a task after the next paint, in place of any other of that name.

        One that is `lasting` belongs to no screen, so `stop_all` spares it.
        """
        if lasting:
            self._lasting.add(name)
        ticket = next(self._tickets)
        self._running[name] = _Running(task, ticket)
        self._page.effect("later", wait=wait, action={"do": "tick", "name": name, "ticket": ticket})

    def stop(self, name: str) -> None:
        self._running.pop(name, None)

    def stop_all(self) -> None:
        self._running = {name: task for name, task in self._running.items() if name in self._lasting}

    def hurry(self, name: str) -> None:
        """Cut a task's wait short."""
        if name in self._running:
            self.start(name, self._running[name].task)

    def tick(self, name: str, ticket: int) -> None:
        running = self._running.get(name)
        if running is None or running.ticket != ticket:
            return
        deadline = perf_counter() + _SLICE_SECONDS
        for wait in running.task:
            if self._running.get(name) is not running:
                return
            if wait or perf_counter() > deadline:
                self.start(name, running.task, wait or 0)
                return
        if self._running.get(name) is running:
            self.stop(name)
