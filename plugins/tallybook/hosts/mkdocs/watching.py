"""Rebuilds a served site when its pages or its data change.

The server's own watch cannot wait for a path to appear, ends for good if the path goes, misses
edits made during the first build, and looks only twice a second. So we look for ourselves.
"""

import os
import threading
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from tallybook.data.signature import Signature, signature
from tallybook.examples.project import Dependencies
from tallybook.hosts.mkdocs.walking import walk

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

_PERIOD = 0.1


class Watcher:
    """Make it before the first build reads anything."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._in_folders = self._look_in_folders()
        self._data: Dependencies = {}
        self._signal = TemporaryDirectory(prefix="tallybook_")
        self._lock, self._stopped = threading.Lock(), threading.Event()

    def follow(self, folders: Sequence[Path], data: Dependencies) -> None:
        """Watch what a build has read."""
        with self._lock:
            self._folders, self._data = folders, data

    def start(self, server: "LiveReloadServer", docs_dir: str) -> None:
        # Changes are reported as events in an empty folder that the server watches. Were it to
        # watch the docs folder as well, each edit there would start two builds.
        server.watch(self._signal.name)
        server.unwatch(docs_dir)
        # Looking only now and then already gathers a burst of changes into one.
        server.build_delay = _PERIOD / 10
        threading.Thread(target=self._run, args=(server,), daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        self._signal.cleanup()

    def _run(self, server: "LiveReloadServer") -> None:
        from watchdog.events import FileModifiedEvent

        folder = os.path.abspath(self._signal.name)
        while not self._stopped.wait(_PERIOD):
            if server.observer.is_alive() and self._has_changed():
                for emitter in list(server.observer.emitters):
                    if emitter.watch.path == folder:
                        emitter.queue_event(FileModifiedEvent(os.path.join(folder, "changed")))

    def _has_changed(self) -> bool:
        with self._lock:
            before = self._in_folders, self._data
            self._in_folders = self._look_in_folders()
            self._data = {path: signature(path) for path in self._data}
            return before != (self._in_folders, self._data)

    def _look_in_folders(self) -> dict[str, Signature | None]:
        return {path: signature(path) for folder in self._folders for path in walk(folder)}
