"""Joins a script and all that it imports into one, since a phone waits for every request.

Each module becomes a function whose exports are kept by name for the whole page, so it runs once
whichever bundle brings it. Statements are found by how Biome lays them out, at the start of a line.
An export is copied, not bound, which rules out `export let` and cycles. Only a script that exports
nothing, and that no other imports, may `await` at its top level.
"""

import posixpath
import re
from collections.abc import Callable

_IMPORT = re.compile(
    r"^(?P<verb>import|export) (?:(?:\* as (?P<all>\w+)|\{(?P<names>[^}]*)\}) from )?"
    r'"(?P<path>\.[^"]+)";',
    re.MULTILINE,
)
_EXPORT = re.compile(r"^export ((?:const|class|(?:async )?function\*?) (\w+))", re.MULTILINE)
_OTHER_STATEMENT = re.compile(r"^(?:import|export) .*", re.MULTILINE)
_LATE_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')


class BundleError(Exception):
    """A script is written in a way that a bundle would change the meaning of."""


def bundle(entry: str, read: Callable[[str], str], shared: str | None = None) -> str:
    """One ES module that does what `entry` does, and has its exports.

    It leaves out what the bundle of `shared` holds, and imports that instead.
    """
    modules = _in_running_order(entry, read)
    own = _Module(entry, read(entry), entry)
    if len(modules) == 1 and not own.exports:
        return read(entry)  # Such as the service worker, which is no module.

    lines = ["const $modules = (globalThis.$modules ??= {});"]
    if shared and shared != entry:
        lines.insert(0, f'import "{_relative(shared, entry)}";')
        elsewhere = _in_running_order(shared, read)
        modules = [name for name in modules if name not in elsewhere]
    for name in modules:
        is_program = name == entry and not own.exports
        lines.append(own.body if is_program else _Module(name, read(name), entry).definition())
    if own.exports:
        lines.append(f'export const {{ {", ".join(own.exports)} }} = $modules["{entry}"];')
    return "\n".join(lines)


class _Module:
    """A script without its import and export statements, to stand in the bundle of `entry`."""

    def __init__(self, name: str, source: str, entry: str) -> None:
        self.name = name
        self.exports = [exported for _, exported in _EXPORT.findall(source)]
        body = _IMPORT.sub(self._bind, _EXPORT.sub(r"\1", source))
        if other := _OTHER_STATEMENT.search(body):
            raise BundleError(f"{name}: cannot bundle `{other[0]}`")
        address = f'new URL("{_relative(name, entry)}", import.meta.url).href'
        self.body = _LATE_IMPORT.sub(
            lambda late: f'import("{_relative(_resolve(late[1], name), entry)}")',
            body.replace("import.meta.url", address),
        )

    def definition(self) -> str:
        exports = ", ".join(self.exports)
        return (
            f'$modules["{self.name}"] ??= (() => {{\n{self.body}\nreturn {{ {exports} }};\n}})();'
        )

    def _bind(self, statement: re.Match[str]) -> str:
        names = re.sub(r"\s+as\s+", ": ", statement["names"] or "")
        if statement["verb"] == "export":
            self.exports += re.findall(r"(\w+)\s*(?:,|$)", names)
        module = f'$modules["{_resolve(statement["path"], self.name)}"]'
        if statement["all"]:
            return f"const {statement['all']} = {module};"
        return f"const {{{names}}} = {module};" if names else ""


def _in_running_order(entry: str, read: Callable[[str], str]) -> list[str]:
    order: list[str] = []

    def visit(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise BundleError(f"an import cycle: {' -> '.join((*importers, name))}")
        if name not in order:
            for statement in _IMPORT.finditer(read(name)):
                visit(_resolve(statement["path"], name), (*importers, name))
            order.append(name)

    visit(entry, ())
    return order


def _resolve(path: str, importer: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _relative(name: str, importer: str) -> str:
    return "./" + "../" * importer.count("/") + name
