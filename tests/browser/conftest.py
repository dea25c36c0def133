"""Chromium, and the built courses that it reads. Any script error or outside request fails."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from browsing import course

_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def publish(tmp_path_factory):
    """Builds the course under a sub-path of one local server, once, and returns its address."""
    root = tmp_path_factory.mktemp("www")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=root))
    threading.Thread(target=server.serve_forever, daemon=True).start()

    def publish(theme="material", name=None, change=None):
        name = name or theme
        url = f"http://127.0.0.1:{server.server_port}/{name}/site/"
        if change or not (root / name / "site/index.html").exists():
            shutil.rmtree(root / name, ignore_errors=True)
            site = course(root / name, theme, url)
            if change:
                change(site)
            site.build()
        return url

    yield publish
    server.shutdown()
    server.server_close()


# Not for the session: while Playwright is open, no other test can start an event loop.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, _CHROMIUMS)), None),
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, publish):
    """Opens a lesson, or a whole address, as a new reader. `before` is a script to run first."""
    contexts, faults = [], []

    def note(request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "data:", "blob:")):
            faults.append(request.url)

    def visit(lesson, theme="material", before="", **settings):
        contexts.append(context := browser.new_context(**settings))
        context.set_default_timeout(10_000)
        context.on("request", note)
        if before:
            context.add_init_script(before)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.goto(lesson if "://" in lesson else f"{publish(theme)}lessons/{lesson}")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
