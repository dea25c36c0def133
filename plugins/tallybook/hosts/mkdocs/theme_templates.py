"""The theme's templates: listed quickly, compiled while workers compute, and compiled only once."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from jinja2 import BytecodeCache, Environment, FileSystemLoader, TemplateError
from jinja2.bccache import Bucket
from mkdocs.theme import Theme

_TEMPLATE_NAME = re.compile(r"""["']([\w/.-]+\.html)["']""")


class _Loader(FileSystemLoader):
    def list_templates(self) -> list[str]:
        """MkDocs publishes no hidden folder of a theme, and Material's has over 10,000 icons."""
        names = set()
        for top in self.searchpath:
            for folder, folders, files in os.walk(top):
                folders[:] = [name for name in folders if not name.startswith(".")]
                inside = Path(folder).relative_to(top)
                names |= {(inside / name).as_posix() for name in files}
        return sorted(names)


class CompiledTemplates(BytecodeCache):
    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def use_in(self, theme: Theme) -> None:
        """MkDocs and its plugins each ask the theme for an environment, before any event has it."""
        vars(theme).setdefault("get_env", partial(self._environment_of, theme))

    def _environment_of(self, theme: Theme) -> Environment:
        env = type(theme).get_env(theme)
        env.loader, env.bytecode_cache = _Loader(theme.dirs), self
        return env

    def compile_while(self, is_idle: Callable[[], bool], env: Environment) -> None:
        """Start from a page's template, and go on to those that it names."""
        assert env.loader is not None
        names = ["main.html"]
        for name in names:
            if not is_idle():
                return
            # If the fault is real, MkDocs reports it when it needs the template.
            with suppress(TemplateError, ValueError):
                env.get_template(name)
                named = _TEMPLATE_NAME.findall(env.loader.get_source(env, name)[0])
                names += [each for each in dict.fromkeys(named) if each not in names]

    def get_bucket(
        self, environment: Environment, name: str, filename: str | None, source: str
    ) -> Bucket:
        """Jinja checks code against its source alone, but a plugin may change how it compiles."""
        plain = [each for each in vars(environment).values() if isinstance(each, bool | str)]
        rules = (environment.filters, environment.tests, environment.finalize, *plain)
        state = repr((rules, environment.autoescape, sorted(environment.extensions)))
        return super().get_bucket(environment, name, filename, source + state)

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()
