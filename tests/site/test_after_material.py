"""ProperDocs with MaterialX, and Zensical."""

import os
import re
import subprocess

import pytest

from sites import FRAUD, LESSON, ROOT, text_of

MAIL = """\
---
description: Mail.
---
# Mail

```example mail
positive: p
data: data/mail.csv
truth: t
predicted: c
```

Recall is {{ mail.recall | percent }}.
"""
SETTINGS = "site_name: T\ntheme: {font: false}\nmarkdown_extensions: [tallybook]\n"


def test_properdocs_with_materialx(site):
    python = ROOT / ".venv/materialx/bin/python"
    if not python.exists():
        pytest.skip("MaterialX needs an environment of its own, which 'make test' makes")
    site.configure(theme="materialx", plugins=["search", "blog", "tallybook"])
    site.write("docs/blog/posts/news.md", "---\ndate: 2026-01-01\n---\n# News\n")
    site.write(LESSON, MAIL + FRAUD + "\n```show sandbox fraud\n```\n")
    site.write("lessons/data/mail.csv", "t,c\np,p\np,n\nn,n\n")
    done = subprocess.run(
        [python, "-m", "properdocs", "build", "--strict"],
        cwd=site.root,
        env=os.environ | {"PYTHONPATH": str(ROOT / "plugins")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert "Recall is 50% ." in text_of(site.page().article)
    assert "materialx" in site.page().select_one("[name=generator]")["content"]
    assert site.page().select("script[data-lesson=lesson]")
    assert not [name for name in site.published() if name.endswith(".csv")]


def zensical(site):
    done = site.run("build", program="zensical")
    return done.returncode, done.stdout + done.stderr


def test_zensical_builds_only_once_data_is_private_and_watched(site):
    site.write("mkdocs.yml", SETTINGS)
    site.write("docs/lessons/mail.md", MAIL)
    data = site.write("docs/lessons/data/mail.csv", "t,c\np,p\np,n\nn,n\n")
    status, log = zensical(site)
    lines = re.findall(r"^(?:exclude_docs|watch): .*\n", log, re.MULTILINE)[:2]
    assert lines == ['exclude_docs: "/lessons/data"\n', 'watch: ["docs/lessons/data"]\n'], log
    assert status != 0

    site.write("mkdocs.yml", SETTINGS + "".join(lines))
    assert zensical(site)[0] == 0
    assert "Recall is 50% ." in text_of(site.page("lessons/mail").article)
    assert not [name for name in site.published() if name.endswith(".csv")]

    data.write_text("t,c\np,p\np,p\nn,n\n")
    assert zensical(site)[0] == 0
    assert "Recall is 100% ." in text_of(site.page("lessons/mail").article)

    # The page is in Zensical's cache by now, and must still be refused.
    site.write("mkdocs.yml", SETTINGS + lines[1])
    status, log = zensical(site)
    assert status != 0
    assert "would publish 'docs/lessons/data/mail.csv'" in log
    assert not [name for name in site.published() if name.endswith(".csv")]


def test_zensical_runs_the_guard_and_places_problems(site):
    site.write("mkdocs.yml", SETTINGS)
    wrong = f"# A\n\nThe recall is 12%.\n\n{FRAUD}"
    site.write("docs/index.md", f"---\ndescription: A.\n---\n{wrong}")
    status, log = zensical(site)
    assert status != 0
    assert "docs/index.md:6:" in log
    site.write("docs/index.md", f"---\ntallybook: {{guard: false}}\n---\n{wrong}")
    assert zensical(site)[0] == 0


def test_the_manual_s_settings_for_zensical(site):
    manual = (ROOT / "docs/manual/other-plugins.md").read_text("utf-8")
    (site.root / "mkdocs.yml").unlink()
    site.write("zensical.toml", re.search(r'"zensical.toml"\n(.*?)```', manual, re.DOTALL)[1])
    site.write("docs/lessons/examples.yml", "big: {positive: p, tp: 4321, fp: 1, fn: 1, tn: 1}")
    site.write("docs/lessons/mail.md", MAIL + "\n??? note\n    Found: {{ big.tp }}.\n")
    site.write("docs/lessons/data/mail.csv", "t,c\np,p\np,n\nn,n\n")
    status, log = zensical(site)
    assert status == 0, log
    assert "Found: 4,321." in text_of(site.page("lessons/mail").details)
    assert not [name for name in site.published() if name.endswith((".csv", ".yml", ".md"))]
    assert b"use strict" not in site.published()["search.json"]
    assert b"--tb-" not in site.published()["search.json"]


def test_zensical_offers_a_download(site):
    site.write("mkdocs.yml", SETTINGS + "watch: [docs/lessons/data]\n")
    site.write("docs/lessons/mail.md", MAIL.replace("truth:", "download: true\ntruth:"))
    site.write("docs/lessons/data/mail.csv", "t,c\np,p\np,n\nn,n\n")
    assert zensical(site)[0] == 0
    assert site.page("lessons/mail").select_one("a[download]")["href"] == "../data/mail.csv"
    assert "lessons/data/mail.csv" in site.published()


def test_zensical_publishes_no_comment_and_no_unused_file_of_the_lessons(site):
    site.write("mkdocs.yml", SETTINGS + "draft_docs: draft.md\n")
    lesson = "# A <!-- Secret -->\n\n![A](my%20plot.png) <!-- Secret\n\nin notes.txt -->\n"
    site.write("docs/lessons/a.md", lesson)
    site.write("docs/lessons/draft.md", MAIL)
    for name in ("my plot.png", "notes.txt", "data/mail.csv", ".DS_Store"):
        site.write(f"docs/lessons/{name}", "Picture" if name.endswith(".png") else "Secret")
    status, log = zensical(site)
    assert status != 0
    line = re.findall(r"^exclude_docs: .*\n", log, re.MULTILINE)[0]
    assert line == 'exclude_docs: "/lessons/data\\n/lessons/notes.txt"\n'

    site.write("mkdocs.yml", SETTINGS + "draft_docs: draft.md\n" + line)
    status, log = zensical(site)
    assert status == 0, log
    assert "lessons/my plot.png" in site.published()
    assert not [name for name, content in site.published().items() if b"Secret" in content]
