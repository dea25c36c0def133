"""Pages that other processes compute are those that one process would."""

import os
import signal
import subprocess
import sys

import pytest

from examples.authoring import csv, example
from sites import LESSON

# A build in a process of its own, which says how many pages it computed for itself.
BUILD = """
import sys
from mkdocs.__main__ import cli
from tallybook.lesson import workers

if __name__ == "__main__":
    method = sys.argv[1]
    workers.spare_cores = lambda: 0 if method == "none" else 2
    workers.start_method = lambda: "spawn" if method == "none" else method
    workers.PAGES_FOR_A_WORKER = {"fork": 1, "spawn": 1}
    workers.PAGES_TO_JOIN_IN = int(sys.argv[2])
    here, compute = [], workers.compute
    workers.compute = lambda source, course: here.append(source) or compute(source, course)
    try:
        cli(["build", "--quiet"])
    finally:
        print(*sorted(source.file for source in here if source.file.startswith("lessons/")))
"""
METHODS = ["spawn", *(["fork"] if sys.platform == "linux" else [])]


@pytest.fixture
def course(site):
    site.write("build.py", BUILD)
    site.write("lessons/d.csv", csv(t=(1, 1, 0, 0, 1), s=(0.9, 0.4, 0.6, 0.1, 0.7)))
    site.write("lessons/examples.yml", "a: {data: d.csv, truth: t, score: s, positive: 1}")
    site.write("part.txt", "Recall is {{ a.recall }}.")
    site.configure({"language": "de"}, markdown_extensions=["pymdownx.snippets"])
    for number in range(1, 8):
        front = f"---\ntitle: Lesson {number}\ntallybook: {{guard: false}}\n---\n"
        text = f"{{{{ a.at(0.{number}).precision }}}}\n\n```show roc a\n```\n"
        site.write(f"lessons/{number}-page{number}.md", front + text)
    site.write("lessons/8-included.md", '--8<-- "part.txt"\n')
    return site


def build(site, method, pages_to_join_in=100):
    command = [sys.executable, "build.py", method, str(pages_to_join_in)]
    environment = {"SOURCE_DATE_EPOCH": "1"}
    return subprocess.run(
        command, cwd=site.root, env=os.environ | environment, capture_output=True, text=True
    )


@pytest.mark.parametrize("method", METHODS)
def test_the_site_is_the_same_and_only_an_unforeseen_page_is_left_to_the_host(course, method):
    alone = build(course, "none")
    assert alone.returncode == 0 and len(alone.stdout.split()) >= 8, alone.stderr
    published = course.published()
    assert build(course, method).stdout.split() == ["lessons/8-included.md"]
    assert course.published() == published


def test_the_site_is_the_same_when_the_host_joins_in(course):
    assert build(course, "none").returncode == 0
    published = course.published()
    assert build(course, "spawn", pages_to_join_in=1).returncode == 0
    assert course.published() == published


def test_a_template_that_was_compiled_early_follows_a_filter_that_a_hook_replaces(course):
    course.write("theme/main.html", '<p>{{ "Word" | upper }}</p>')
    course.write("hook.py", "def on_env(env, **_):\n    env.filters['upper'] = str.lower\n")
    course.configure(theme={"name": "mkdocs", "custom_dir": "theme"}, hooks=["hook.py"])
    assert build(course, "spawn").returncode == 0
    assert (course.output / "lessons/page1/index.html").read_text() == "<p>word</p>"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux gives a small site a worker")
@pytest.mark.parametrize(("command", "has_worker"), [("build", True), ("serve", False)])
def test_a_server_reads_data_for_itself_so_that_it_has_it_for_the_next_save(
    site, command, has_worker
):
    site.write("lessons/d.csv", csv(t=(1, 1, 0), s=(0.9, 0.4, 0.6)))
    site.write(LESSON, example("data: d.csv, truth: t, score: s, positive: 1"))
    script = f"""
        import sys
        from mkdocs.commands.build import build
        from mkdocs.config import load_config
        from tallybook.lesson import workers

        workers.spare_cores = lambda: 1
        config = load_config()
        config.plugins.on_startup(command="{command}", dirty=False)
        build(config)
        print("polars" not in sys.modules)
    """
    site.write("once.py", script)
    assert site.run(program="once").stdout.split() == [str(has_worker)]


def test_problems_come_in_the_same_order(course):
    for number in (2, 5, 7):
        course.write(f"lessons/{number}-page{number}.md", "{{ a.recal }}\n\n{{ check(a.tp > 9) }}")
    alone, shared = build(course, "none"), build(course, METHODS[-1])
    assert "6 problems" in alone.stderr
    assert (shared.returncode, shared.stderr) == (1, alone.stderr)


@pytest.mark.skipif(sys.platform != "linux", reason="it signals a group of forked processes")
@pytest.mark.parametrize(
    ("send", "stop"), [("kill", signal.SIGTERM), ("killpg", signal.SIGINT)], ids=["kill", "Ctrl-C"]
)
def test_a_build_that_is_stopped_leaves_no_worker_and_no_traceback(course, send, stop):
    hook = "import time\ndef on_page_content(html, **_):\n    print(flush=True)\n    time.sleep(60)"
    course.write("hook.py", hook)
    course.configure(hooks=["hook.py"])
    command = [sys.executable, "build.py", "fork", "100"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=course.root, start_new_session=True, **pipes) as host:
        host.stdout.readline()
        getattr(os, send)(host.pid, stop)
        # A worker that lived on would hold the pipes open.
        assert b"Traceback" not in host.communicate(timeout=30)[1]
