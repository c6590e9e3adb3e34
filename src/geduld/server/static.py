"""The page's files, served from memory: a first page asks for sixty of them."""

import gzip
import zlib
from functools import cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

WEB = Path(__file__).parents[1] / "web"
# Not from `mimetypes`: Windows takes those from its registry, where they are often wrong.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".json": "application/json",
}


@cache
def _files() -> dict[str, Path]:
    """Only what is listed here is served, so no address can lead out of the folder."""
    found = (path for path in WEB.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(WEB).as_posix(): path for path in found}


@cache
def _packed(path: Path, changed: int) -> tuple[bytes, str]:
    content = path.read_bytes()
    return gzip.compress(content, 5), f'W/"{zlib.crc32(content):x}-{len(content)}"'


async def static_file(request: Request) -> Response:
    path = _files().get(request.path_params["name"])
    if path is None:
        raise HTTPException(404)
    packed, tag = _packed(path, path.stat().st_mtime_ns)
    headers, kind = {"ETag": tag, "Vary": "Accept-Encoding"}, _TYPES[path.suffix]
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(gzip.decompress(packed), headers=headers, media_type=kind)
    return Response(packed, headers=headers | {"Content-Encoding": "gzip"}, media_type=kind)
