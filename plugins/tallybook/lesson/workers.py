"""Other processes, which compute pages while the host converts and renders.

The host says which sources it expects to ask for. A page is a pure function of its source, so a
wrong guess only wastes the work: the page is then computed here, as it is if a worker fails.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress

from tallybook.lesson.compute import compute
from tallybook.lesson.course import Course, Settings
from tallybook.lesson.page import ComputedPage, Source

# A worker reads the shared examples for itself and, unless it is forked, imports everything again.
# It takes this many pages to repay that.
PAGES_FOR_A_WORKER = {"fork": 10, "spawn": 80}
# With fewer, the workers are done before this process could have imported what it needs to help.
PAGES_TO_JOIN_IN = 30
_MOST_WORKERS = 3
_PAGES_IN_A_BATCH = 3

Batch = tuple[Sequence[Source], Future[list[ComputedPage]]]


def start_method() -> str:
    """Forking is only safe on Linux, and only before any library has started threads."""
    is_alone = threading.active_count() == 1 and not {"polars", "numpy"} & sys.modules.keys()
    return "fork" if sys.platform == "linux" and is_alone else "spawn"


def spare_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0)) - 1
    return (os.cpu_count() or 1) - 1


def workers_for(pages: int) -> int:
    """A fork costs so little that one pays on any site: the host has the theme to see to."""
    method = start_method()
    wanted = max(pages // PAGES_FOR_A_WORKER[method], 1 if method == "fork" else 0)
    return min(spare_cores(), _MOST_WORKERS, wanted, pages)


class Workers:
    """Make them before the course, so that they can still be forked."""

    def __init__(self, settings: Settings, count: int) -> None:
        self._settings = settings
        self._pool: ProcessPoolExecutor | None = None
        self._waiting: list[Batch] = []
        self._expected: dict[Source, Batch] = {}
        self._computed_here: dict[Source, ComputedPage] = {}
        if count:
            # Some systems allow no semaphores, or no more processes.
            with suppress(OSError, NotImplementedError):
                context = multiprocessing.get_context(start_method())
                cores_each = (spare_cores() + 1) // count
                pool = ProcessPoolExecutor(count, context, _prepare, (cores_each,))
                pool.submit(_compute_all, settings, ())
                self._pool = pool

    def __bool__(self) -> bool:
        return self._pool is not None

    def expect(self, sources: Sequence[Source]) -> None:
        """In the order in which they will be asked for."""
        assert self._pool is not None
        with suppress(BrokenExecutor):
            for first in range(0, len(sources), _PAGES_IN_A_BATCH):
                some = sources[first : first + _PAGES_IN_A_BATCH]
                batch = some, self._pool.submit(_compute_all, self._settings, some)
                if len(sources) >= PAGES_TO_JOIN_IN:
                    self._waiting.append(batch)
                self._expected |= dict.fromkeys(some, batch)

    def are_starting(self) -> bool:
        """Whether the first page is still to come."""
        first = next(iter(self._expected.values()), None)
        return first is not None and not first[1].done()

    def compute(self, source: Source, course: Course) -> ComputedPage:
        if course.settings != self._settings or source not in self._expected:
            return compute(source, course)
        sources, future = self._expected.pop(source)
        while not future.done() and self._waiting:
            self._take_the_last_batch(course)
        if future.cancelled() or future.exception():
            return self._computed_here.pop(source, None) or compute(source, course)
        return future.result()[sources.index(source)]

    def _take_the_last_batch(self, course: Course) -> None:
        """Rather than wait, work through the pages from the other end."""
        sources, future = self._waiting.pop()
        if future.cancel():
            self._computed_here |= {source: compute(source, course) for source in sources}

    def stop(self) -> None:
        self._expected.clear()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)


def _prepare(cores: int) -> None:
    # Each library would start a thread for every core, and NumPy's spin while they wait.
    os.environ.setdefault("POLARS_MAX_THREADS", str(cores))
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.freeze()
    # Ctrl-C reaches the host too, which stops its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_host, daemon=True).start()


def _end_with_the_host() -> None:
    """If the host were killed, a worker would wait for more pages for ever."""
    host = multiprocessing.parent_process()
    assert host is not None
    host.join()
    os._exit(1)


_courses: list[Course] = []


def _compute_all(settings: Settings, sources: Sequence[Source]) -> list[ComputedPage]:
    """This runs in a worker, which serves one course."""
    if not _courses:
        _courses.append(Course(settings))
    return [compute(source, _courses[0]) for source in sources]
