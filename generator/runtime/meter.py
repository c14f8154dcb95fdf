"""Showing how far a long piece of work has come: a bar on a terminal, and a line now and then in a log."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

_BAR_SECONDS, _FIRST_LINE_SECONDS, _MOST_LINE_SECONDS = 1, 5, 60
_MOST_SHARE_OF_TIME = 0.02
"""A reading may go over a million positions."""


class Reading(NamedTuple):
    text: str
    share: float


Meter = Callable[[Callable[[], Reading]], None]
"""Call it often. It takes a reading only when one is due."""


def duration(seconds: float) -> str:
    """No finer than an estimate deserves."""
    if seconds < 55:
        return f"{max(5, 5 * round(seconds / 5))} s"
    if seconds < 90 * 60:
        return f"{round(seconds / 60)} min"
    hours = seconds / 3600
    return f"{hours:.1f} h" if hours < 10 else f"{hours:.0f} h" if hours < 72 else f"{hours / 24:,.0f} days"


@contextmanager
def metered(title: str, console: Console, is_logged: bool) -> Iterator[Meter]:
    columns = BarColumn(bar_width=12), TextColumn("{task.description}", markup=False)
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    started = time.monotonic()
    due = started + (0 if console.is_terminal else _FIRST_LINE_SECONDS)

    def show(read: Callable[[], Reading]) -> None:
        nonlocal due
        if (now := time.monotonic()) < due:
            return
        if console.is_terminal:
            text, share = read()
            progress.update(task, description=text, completed=share)
            due = now + max(_BAR_SECONDS, (time.monotonic() - now) / _MOST_SHARE_OF_TIME)
        elif is_logged:
            console.print(f"{title}: {read().text}", soft_wrap=True)
            due = now + min(now - started, _MOST_LINE_SECONDS)

    task = progress.add_task(title, total=1)
    with progress:
        yield show
