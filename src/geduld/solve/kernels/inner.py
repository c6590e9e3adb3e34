"""A decorator for the parts of a kernel that Python never calls."""

from typing import cast

import numba

from geduld.solve.kernels.jit import Function


def inner(function: Function) -> Function:
    """Like `jit.helper`, but with no entry from Python, which saves two fifths of the compiling."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(error_model="numpy", **options)(function))
