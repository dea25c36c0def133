"""A server reuses pages that an edit cannot have changed, and only those."""

import os
from base64 import b64encode

import pytest
from markdown.blockprocessors import HashHeaderProcessor
from material.plugins.search.plugin import SearchIndex
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from figures import example
from sites import FRAUD, LESSON, text_of
from tallybook.lesson import workers

COLUMNS = {"truth": "y", "predicted": "p", "positive": 1}
LINKED = {
    "INHERIT": "base.yml",
    "theme": {"name": "material", "font": False},
    "plugins": ["search", "tallybook"],
    "markdown_extensions": {"footnotes": {}},
    "validation": {"anchors": "warn"},
}


def rows(hits):
    return "y,p\n" + "1,1\n" * hits + "0,0\n" * (5 - hits)


def serve(site):
    config = load_config(str(site.root / "mkdocs.yml"))
    config.plugins.on_startup(command="serve", dirty=False)
    build(config)
    return site.published()


@pytest.fixture
def rebuild(site, monkeypatch):
    """Builds as a server does. Gives the lesson's last paragraph, and whether it was computed."""
    site.write("lessons/own.csv", rows(1))
    site.write("lessons/shared.csv", rows(1))
    site.write("lessons/examples.yml", "b: {data: shared.csv, truth: y, predicted: p, positive: 1}")
    site.write("part.md", "{{ 1 }}")
    site.configure(**settings(site, "tp"))
    own = example("a", data="own.csv", download="true", **COLUMNS)
    site.write(LESSON, own + '{{ a.tp }} {{ b.tp }} {{ a.mine | decimal(0) }}\n--8<-- "part.md"')
    computed, compute = [], workers.compute
    monkeypatch.setattr(
        workers, "compute", lambda *args: computed.append(args[0]) or compute(*args)
    )

    def again():
        computed.clear()
        serve(site)
        shown = text_of(site.page().select("main > p")[-1])
        return shown, any(source.file == LESSON for source in computed)

    assert again() == ("1 1 1 1", True)
    return again


def settings(site, formula):
    return {
        "options": {"metrics": {"mine": {"formula": formula}}},
        "markdown_extensions": [{"pymdownx.snippets": {"base_path": [str(site.root)]}}],
    }


def test_an_untouched_page_is_reused_with_its_download(site, rebuild):
    for number in range(2):
        site.write("docs/index.md", f"# Home {number}")
        assert rebuild() == ("1 1 1 1", False)
        assert (site.output / "lessons/own.csv").is_file()
        assert not (site.output / "lessons/shared.csv").exists()


@pytest.mark.parametrize(
    ("name", "content", "shown"),
    [
        ("lessons/own.csv", rows(2), "2 1 2 1"),
        ("lessons/shared.csv", rows(2), "1 2 1 1"),
        ("lessons/examples.yml", "b: {positive: p, tp: 2, fp: 0, fn: 0}", "1 2 1 1"),
        ("part.md", "{{ 2 }}", "1 1 1 2"),
        ("lessons/own.csv", "y,q\n1,1\n", "?? 1 ?? 1"),
        ("lessons/examples.yml", "b: [", "1 ?? 1 1"),
    ],
)
def test_every_input_reaches_the_page_even_with_its_old_date(site, rebuild, name, content, shown):
    before, original = (site.root / name).stat(), (site.root / name).read_text()
    for text, expected in ((content, shown), (original, "1 1 1 1")):
        os.utime(site.write(name, text), ns=(before.st_atime_ns, before.st_mtime_ns))
        assert rebuild() == (expected, True)


def test_a_changed_formula_reaches_the_page(site, rebuild):
    site.configure(**settings(site, "tn"))
    assert rebuild() == ("1 1 4 1", True)


def test_a_problem_stays_on_show_until_it_is_fixed(site, rebuild):
    (site.root / "lessons/own.csv").unlink()
    for _ in range(2):
        rebuild()
        assert "does not exist" in text_of(site.page().select_one(".tb-problems"))


@pytest.fixture
def linked(site, monkeypatch):
    """A site that has been served once. `converted` lists the headings that Markdown meets."""
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1")
    site.configure(**LINKED)
    site.write("base.yml", "markdown_extensions: {toc: {permalink: false}}")
    site.write("docs/other.md", "# Other\n\n## Part\n")
    site.write(
        LESSON,
        f"{FRAUD}\n# Recall of {{{{ fraud.recall }}}}\n\n## Notes\n\nA note.[^1]\n\n"
        "[Part](../other.md#part)\n\n[^1]: Of {{ fraud.total }}.\n\n```show sandbox fraud\n```\n",
    )
    site.converted, run = [], HashHeaderProcessor.run

    def note(self, parent, blocks):
        site.converted.append(blocks[0].split()[1])
        run(self, parent, blocks)

    monkeypatch.setattr(HashHeaderProcessor, "run", note)
    serve(site)
    assert "Recall" in site.converted
    site.converted.clear()
    return site


def as_a_new_server_gives_it(site):
    MkDocsConfig.plugins.plugin_cache.clear()
    return serve(site)


def test_only_the_saved_page_is_converted_and_indexed_again(linked, monkeypatch):
    indexed, add = [], SearchIndex.add_entry_from_context
    monkeypatch.setattr(
        SearchIndex,
        "add_entry_from_context",
        lambda index, page: indexed.append(page.url) or add(index, page),
    )
    for number in range(2):
        linked.write("docs/index.md", f"# Home {number}")
        served = serve(linked)
    assert linked.converted == ["Home", "Home"] and indexed == ["", ""]
    assert served == as_a_new_server_gives_it(linked)


@pytest.mark.parametrize(
    "edit",
    [
        lambda site: site.write("docs/other.md", "# Other\n\n## Renamed\n"),
        lambda site: (site.root / "docs/other.md").unlink(),
        lambda site: site.write("docs/other.md", "---\nsearch: {exclude: true}\n---\n# Other\n"),
        lambda site: site.write("lessons/2-next.md", "# Next\n"),
        lambda site: site.configure(**LINKED, use_directory_urls=False),
        lambda site: site.write("base.yml", "markdown_extensions: {toc: {permalink: true}}"),
    ],
)
def test_an_edit_elsewhere_reaches_a_page_that_was_converted_before(linked, edit):
    before = linked.published()
    edit(linked)
    served = serve(linked)
    assert served != before
    assert serve(linked) == served == as_a_new_server_gives_it(linked)


def test_the_arguments_of_a_function_in_inherited_settings_reach_the_page(linked):
    slugs = "!!python/object/apply:pymdownx.slugs.slugify {kwds: {case: %s}}"
    for case, anchor in (("lower", b'id="notes"'), ("none", b'id="Notes"')):
        linked.write("base.yml", f"markdown_extensions:\n  toc:\n    slugify: {slugs % case}")
        assert anchor in serve(linked)["lessons/lesson/index.html"]


def test_a_page_is_converted_again_if_an_extension_may_read_files(linked):
    embedding = {"pymdownx.b64": {"base_path": str(linked.root / "docs")}}
    linked.configure(**LINKED | {"markdown_extensions": embedding})
    linked.write("docs/index.md", "![](dot.png)")
    for picture in (b"one", b"two"):
        linked.write("docs/dot.png", picture)
        assert b64encode(picture) in serve(linked)["index.html"]


def test_a_page_is_converted_again_if_a_fence_runs_other_code(linked):
    linked.write(
        "hook.py",
        """
        def on_config(config):
            note = open(config.docs_dir + "/note.txt")
            fence = {"name": "note", "class": "note", "format": lambda *_, **__: note.read()}
            config.mdx_configs["pymdownx.superfences"] = {"custom_fences": [fence]}
        """,
    )
    linked.configure(**LINKED, hooks=["hook.py"])
    linked.write("docs/index.md", "```note\n```")
    for note in (b"Earlier", b"Later"):
        linked.write("docs/note.txt", note)
        assert note in serve(linked)["index.html"]


def test_a_request_that_fails_during_a_rebuild_is_no_problem_of_the_site(site):
    site.write(
        "hook.py",
        """
        from mkdocs.livereload import log

        def on_page_markdown(markdown, **_):
            log.warning('"GET /gone/ HTTP/1.1" code 404')
        """,
    )
    site.configure(strict=True, hooks=["hook.py"])
    assert b"404" not in serve(site)["index.html"]
