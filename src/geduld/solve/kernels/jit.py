"""Numba decorators whose cache is never stale and never required."""

import hashlib
import os
import re
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs

Function = TypeVar("Function", bound=Callable[..., Any])

_HERE = Path(__file__).parent
_SIBLING_IMPORT = re.compile(r"^from geduld\.solve\.kernels\.([\w.]+) import", re.MULTILINE)


def inline(function: Function) -> Function:
    """Compile a function into its callers; it may take other such functions as arguments."""
    return cast(Function, numba.njit(inline="always", error_model="numpy")(function))


def helper(function: Function) -> Function:
    """Compile a part of a kernel. Cheaper to compile than `inline`."""
    return cast(Function, numba.njit(error_model="numpy")(function))


def inner(function: Function) -> Function:
    """Like `helper`, but with no entry from Python, which saves two fifths of the compiling."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(error_model="numpy", **options)(function))


def kernel(signature: str | None = None, **options: Any) -> Callable[[Function], Function]:
    """Compile and cache a function that Python calls. A recursive one needs its signature."""

    def compile_function(function: Function) -> Function:
        folder = _cache_folder(Path(function.__code__.co_filename))
        before = numba.config.CACHE_DIR
        numba.config.CACHE_DIR = str(folder or before)
        try:
            decorate = numba.njit(
                signature, cache=folder is not None, nogil=True, error_model="numpy", **options
            )
            return cast(Function, decorate(function))
        finally:
            numba.config.CACHE_DIR = before

    return compile_function


def _sources(path: Path, found: dict[Path, str]) -> dict[Path, str]:
    if path not in found:
        found[path] = path.read_text(encoding="utf-8")
        for name in _SIBLING_IMPORT.findall(found[path]):
            _sources(_HERE.joinpath(*name.split(".")).with_suffix(".py"), found)
    return found


@cache
def _cache_folder(source: Path) -> Path | None:
    """A folder named after the kernel's sources, since Numba overlooks changes in imports."""
    digest = hashlib.sha256(f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for text in _sources(source, {}).values():
        digest.update(text.encode())
    root = Path(os.environ.get("GEDULD_CACHE") or platformdirs.user_cache_dir("geduld", False))
    folder = root / "kernels" / f"{source.stem}-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder
