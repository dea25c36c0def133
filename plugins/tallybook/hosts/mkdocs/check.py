"""A course's problems, for `tallybook check`."""

from collections.abc import Iterator
from pathlib import Path

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from tallybook.hosts.mkdocs import half_build
from tallybook.problems import Place, Problem, Problems, place_of


def check(settings: Path) -> list[Problem]:
    """What MkDocs warns of counts too, as it does under --strict."""
    if not settings.is_file():
        fix = "Run this in the course's folder, or start a course with 'tallybook new DIR'."
        return [Problem(f"there is no such file. {fix}")]
    half_build.silence_mkdocs()
    found: list[Problem] = []
    try:
        found.extend(_problems(settings))
    except Problem as problem:
        found.append(problem)
    # MkDocs and other plugins fail in many ways.
    except Exception as error:
        cause = error.__context__ or error
        if isinstance(cause, yaml.MarkedYAMLError) and cause.problem_mark:
            place = Place(settings.name, cause.problem_mark.line + 1)
            found.append(Problem(f"this is not valid YAML: {cause.problem}.", place))
        else:
            found.append(Problem(f"MkDocs cannot build with these settings: {cause}"))
    return sorted(found, key=lambda problem: problem.place or (settings.name, 1))


def _problems(settings: Path) -> Iterator[Problem]:
    config = MkDocsConfig(config_file_path=str(settings.absolute()))
    with settings.open("rb") as file:
        config.load_file(file)
    errors, warnings = config.validate()
    text = settings.read_text("utf-8", errors="replace")
    for key, fault in [*errors, *warnings]:
        yield Problem(f"the setting '{key}': {fault}", place_of(f"{key}:", settings.name, text))
    if errors:
        return
    plugin, found = half_build.plugin_of(config), Problems()

    def collect(files: Files) -> None:
        plugin.build.finish(files)
        for problem in (*plugin.build.problems, *plugin.build.warnings.found):
            found.add(problem)

    half_build.convert_pages(config, collect, workers=True)
    yield from found
