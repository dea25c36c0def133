"""The lessons as files of the site: their addresses and their order."""

import os
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, set_exclusions
from mkdocs.utils import markdown_extensions

from tallybook.examples.project import Project
from tallybook.hosts.mkdocs import folder, i18n, navigation
from tallybook.hosts.mkdocs.walking import walk
from tallybook.problems import Place, Problem
from tallybook.text.messages import say


def path_of(file: File) -> Path | None:
    """None if there is nothing on disk to read."""
    if not file.abs_src_path or (file.generated_by and not os.path.isfile(file.abs_src_path)):
        return None
    return Path(file.abs_src_path)


def _is_page(uri: str) -> bool:
    return uri.lower().endswith(markdown_extensions) and not folder.is_in_data_folder(uri)


class _OurFile(File):
    """MkDocs would go by the suffix alone, and only in lower case."""

    is_page = True

    def is_documentation_page(self) -> bool:
        return self.is_page


class SiteFiles:
    """It keeps no `Files`, since another plugin may replace that collection."""

    def __init__(self, project: Project, config: MkDocsConfig, lessons: Path) -> None:
        self._project, self._config, self._lessons = project, config, lessons
        self._docs = Path(config.docs_dir).resolve()
        self._ours: set[str] = set()
        self._made: set[str] = set()
        self._held: list[File] = []
        self._loan: i18n.Loan | None = None
        self.index: File | None = None
        """The course page."""

    def name_of(self, file: File) -> str:
        path = path_of(file)
        return self._project.name_of(path) if path else file.src_uri

    def is_lesson(self, file: File) -> bool:
        return file.src_uri in self._ours and not self.is_index(file)

    def is_index(self, file: File) -> bool:
        return self.index is not None and file.src_uri == self.index.src_uri

    def is_ours(self, file: File) -> bool:
        """Whether it comes from the lessons folder, even by way of a link in the docs folder."""
        if file.src_uri in self._ours:
            return True
        path = file.abs_src_path
        return bool(path and Path(os.path.realpath(path)).is_relative_to(self._lessons))

    def is_in_docs(self, file: File) -> bool:
        is_added = file.generated_by or file.src_uri in self._ours
        return file.src_dir == self._config.docs_dir and not is_added

    def leads_outside(self, path: Path) -> bool:
        real = Path(os.path.realpath(path))
        return not real.is_relative_to(self._project.root) and not real.is_relative_to(
            self._lessons
        )

    def refuse_outside(self, path: Path) -> None:
        message = "this is a link to outside the project. Replace it with a copy, or remove it."
        self._project.problems.add(Problem(message, Place(self._project.name_of(path), 1)))

    def _may_enter(self, path: Path) -> bool:
        if is_outside := self.leads_outside(path):
            self.refuse_outside(path)
        return not is_outside

    def _is_data_by_another_way(self, file: File) -> bool:
        """Whether a link in the docs folder has made a page of a file in a data folder."""
        real = Path(os.path.realpath(file.abs_src_path or ""))
        return real.is_relative_to(self._lessons) and folder.is_in_data_folder(self._uri_of(real))

    def add_lessons(self, files: Files) -> None:
        config = self._config
        if self._lessons.is_relative_to(self._docs):
            inside = self._lessons.relative_to(self._docs).as_posix() + "/"
        else:
            is_linked = (self._docs / folder.URL).resolve() == self._lessons
            inside = f"{folder.URL}/" if is_linked else ""
        for file in [file for file in files if inside and file.src_uri.startswith(inside)]:
            files.remove(file)
        for file in files.documentation_pages():
            if self._is_data_by_another_way(file):
                files.remove(file)
        found = map(Path, walk(self._lessons, self._may_enter))
        paths = {self._uri_of(path): path for path in found}
        ours = [self._file_for(paths[uri], _is_page(uri)) for uri in folder.in_order(paths)]
        set_exclusions(ours, config)
        taken = {file.dest_uri.casefold(): file for file in files if file.inclusion.is_in_serve()}
        for file in ours:
            other = files.get_file_from_path(file.src_uri)
            if file.inclusion.is_in_serve():
                other = other or taken.get(file.dest_uri.casefold())
                taken.setdefault(file.dest_uri.casefold(), other or file)
            if not other:
                is_plain = not file.is_documentation_page() and file.inclusion.is_in_serve()
                (self._held if is_plain else files).append(file)
                self._ours.add(file.src_uri)
                if file.is_documentation_page() and self.leads_outside(paths[file.src_uri]):
                    self.refuse_outside(paths[file.src_uri])
            elif file.inclusion.is_in_serve():
                message = (
                    f"this has the same address, {file.url}, as {self.name_of(other)}. Rename one."
                )
                self._project.problems.add(Problem(message, Place(self.name_of(file), 1)))
        if any(file.is_documentation_page() for file in ours):
            self._add_index(files, taken.get(f"{folder.URL}/index.html"))

    def _add_index(self, files: Files, written: File | None) -> None:
        """Make a course page for each language, unless the author's own serves."""
        uris = i18n.in_each_language(f"{folder.URL}/index.md", self._config)
        self.index = written
        if written or f"{folder.URL}/index.md" in files.src_uris:
            return
        self.index = files.src_uris.get(uris[0])
        for uri in [uri for uri in uris if uri not in files.src_uris]:
            made = File.generated(self._config, uri, content=f"# {say('page.lessons')}\n")
            # Some plugins, such as rss and MaterialX's blog, ask when each page's path was changed.
            made.abs_src_path = str(self._lessons)
            files.append(made)
            self._made.add(uri)
            self.index = self.index or made

    def add_the_rest(self, files: Files) -> None:
        """Files that are not lessons come late, so that no plugin makes a page of a script."""
        for file in self._held:
            if file.src_uri not in files.src_uris:
                files.append(file)
        if self.index:
            navigation.brief_literate_nav(files, self._config)
        if i18n.plugin_of(self._config):
            uris = self._ours | self._made
            ours = [file for file in files if file.src_uri in uris]
            self._loan = i18n.Loan(ours, self._config.docs_dir)

    def download_of(self, path: Path) -> File:
        return self._file_for(path, is_page=False)

    def _file_for(self, path: Path, is_page: bool) -> File:
        """A file of the project, at the address that it has if it is published."""
        config, uri = self._config, self._uri_of(path)
        # Some plugins find a file by joining these two.
        base = str(path).removesuffix(os.path.normpath(uri))
        file = _OurFile(
            uri,
            os.path.normpath(base) if base != str(path) else None,
            config.site_dir,
            config.use_directory_urls,
        )
        file.abs_src_path, file.is_page = str(path), is_page
        file.edit_uri = Path(os.path.relpath(path, self._docs)).as_posix()
        if file.is_documentation_page():
            bare = _OurFile(folder.without_prefixes(uri), None, "", config.use_directory_urls)
            file.name, file.dest_uri = bare.name, bare.dest_uri
        elif path.is_relative_to(self._lessons):
            file.dest_uri = folder.beside_pages(uri)
        return file

    def _uri_of(self, path: Path) -> str:
        for base, prefix in ((self._lessons, f"{folder.URL}/"), (self._docs, "")):
            if path.is_relative_to(base):
                return prefix + path.relative_to(base).as_posix()
        return f"{folder.DOWNLOADS}/{self._project.name_of(path)}"

    def arrange(self, files: Files) -> None:
        """Put the lessons in the navigation, once other plugins have added and removed pages."""
        if self._loan:
            self._loan.end(files)
        if not self._ours:
            return
        if self.index:
            self.index = files.get_file_from_path(f"{folder.URL}/index.md") or self.index
            navigation.brief_awesome_nav(files, self._config)
        self._config.nav = nav = navigation.with_lessons(files, self._config)
        if self.index and self.index.generated_by and i18n.plain_uri(self.index) not in str(nav):
            self.index.inclusion = InclusionLevel.NOT_IN_NAV
