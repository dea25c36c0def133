"""The course in each language that a build meets."""

from dataclasses import replace
from pathlib import Path

from tallybook.data.signature import Signature
from tallybook.examples.project import DataFiles
from tallybook.hosts.mkdocs.conversions import Converted
from tallybook.lesson.cache import PageCache
from tallybook.lesson.course import Course, Settings


class BetweenBuilds:
    """What outlives a build, to make the next one quicker."""

    def __init__(self) -> None:
        self.data_files = DataFiles()
        self.pages: dict[tuple[str, str], PageCache] = {}
        """By the language of the build, and that of the page."""
        self.converted: dict[str, dict[str, Converted]] = {}
        """By the language of the build."""


class Courses:
    """`main` is in the build's language, and its project collects every problem."""

    def __init__(self, settings: Settings, kept: BetweenBuilds) -> None:
        self._settings, self._kept = settings, kept
        self._by_language: dict[str, Course] = {}
        self.main = self._start(settings.language)

    def _start(self, language: str) -> Course:
        course = Course(replace(self._settings, language=language), self._kept.data_files)
        self._by_language[language] = course
        self.cache_of(course).start_build(course)
        return course

    def in_language(self, language: str | None) -> Course:
        if language and language not in self._by_language:
            for problem in self._start(language).project.problems:
                self.main.project.problems.add(problem)
        return self._by_language[language] if language else self.main

    def cache_of(self, course: Course) -> PageCache:
        languages = self._settings.language, course.settings.language
        return self._kept.pages.setdefault(languages, PageCache())

    def dependencies(self) -> dict[Path, Signature | None]:
        projects = (course.project for course in self._by_language.values())
        return {path: state for each in projects for path, state in each.dependencies.items()}
