"""The static files, under an address that changes with their content, so that none goes stale."""

import gzip
import hashlib
import posixpath
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import rcssmin
import rjsmin
from starlette.requests import Request
from starlette.responses import Response

from ordspil.web.pages.bundling import bundle

# Fixed here, because a Windows registry can give .js a type that browsers refuse.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}
_MINIFIERS = {_TYPES[".css"]: rcssmin.cssmin, _TYPES[".js"]: rjsmin.jsmin}


@dataclass(frozen=True)
class Asset:
    content: bytes
    media_type: str

    @cached_property
    def _compressed(self) -> bytes:
        """Without comments too, which would be a fifth of a first load."""
        minify = _MINIFIERS.get(self.media_type)
        return gzip.compress(minify(self.content) if minify else self.content, mtime=0)

    def reply(self, request: Request, cache_control: str, status: int = 200) -> Response:
        headers = {"Cache-Control": cache_control, "Vary": "Accept-Encoding"}
        takes_gzip = "gzip" in request.headers.get("accept-encoding", "")
        if takes_gzip and len(self._compressed) < len(self.content):
            headers["Content-Encoding"] = "gzip"
            return Response(self._compressed, status, headers, self.media_type)
        return Response(self.content, status, headers, self.media_type)


class Assets:
    """Read once, at start: a few hundred kilobytes."""

    def __init__(self, folder: Path, shared_script: str | None = None) -> None:
        """Every page runs `shared_script`, so other scripts are sent without what it imports."""
        self._shared_script = shared_script
        self._bundles: dict[str, Asset] = {}
        self.files = {
            path.relative_to(folder).as_posix(): Asset(path.read_bytes(), _TYPES[path.suffix])
            for path in sorted(folder.rglob("*"))
            if path.suffix in _TYPES
        }
        digest = hashlib.sha256()
        for name, asset in self.files.items():
            digest.update(name.encode() + asset.content)
        self.release = digest.hexdigest()[:12]

    def find(self, name: str) -> Asset | None:
        """To save requests, a script comes with its imports, and `a+b.css` is two sheets in one."""
        if name in self.files and name.endswith(".js"):
            return self._bundle(name)
        if name in self.files or not name.endswith(".css"):
            return self.files.get(name)
        folder, stems = posixpath.split(name.removesuffix(".css"))
        sheets = tuple(self.files.get(f"{folder}/{stem}.css") for stem in stems.split("+"))
        is_valid = None not in sheets and len(set(sheets)) == len(sheets)
        return _joined(sheets) if is_valid else None

    def url(self, name: str) -> str:
        if self.find(name) is None:
            raise KeyError(f"no static file {name}")
        return f"/static/{self.release}/{name}"

    def _bundle(self, name: str) -> Asset:
        if name not in self._bundles:
            text = bundle(name, self._script, self._shared_script)
            self._bundles[name] = Asset(text.encode(), _TYPES[".js"])
        return self._bundles[name]

    def _script(self, name: str) -> str:
        return self.files[name].content.decode()


@lru_cache(maxsize=32)
def _joined(sheets: tuple[Asset, ...]) -> Asset:
    return Asset(b"\n".join(sheet.content for sheet in sheets), _TYPES[".css"])
