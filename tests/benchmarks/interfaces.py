"""A running server and a browser, to time what goes through them."""

import shutil
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager, suppress

from playwright.sync_api import sync_playwright

from .measure import BIN

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@contextmanager
def serving(project):
    """Gives a function that waits until a page holds some text, and says how long that took."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = "{}:{}".format(*probe.getsockname())

    def wait_for(path, text):
        started = time.perf_counter()
        while (waited := time.perf_counter() - started) < 60:
            with suppress(OSError), _DIRECT.open(f"http://{address}/{path}", timeout=60) as page:
                if text in page.read().decode():
                    return time.perf_counter() - started
            time.sleep(0.02)
        raise SystemExit(f"/{path} did not show '{text}' after {waited:.0f} s")

    command = [BIN / "mkdocs", "serve", "--quiet", "--livereload", "--dev-addr", address]
    with subprocess.Popen(command, cwd=project) as server:
        try:
            wait_for("", "<html")
            yield wait_for
        finally:
            server.terminate()


@contextmanager
def browsing():
    with sync_playwright() as playwright:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=program)


def load_time(browser, path):
    """From asking for a page to the end of its scripts and layout, in a tab with no cache."""
    page = browser.new_page()
    page.goto(path.as_uri())
    milliseconds = page.evaluate("(document.body.getBoundingClientRect(), performance.now())")
    page.close()
    return milliseconds / 1000
