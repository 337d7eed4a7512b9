"""The only module that knows Numba. Without it the training code runs as plain, slow Python, as in tests."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from inspect import signature
from typing import Annotated, Any, TypeAlias, TypeVar, cast, get_args

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = Annotated[NDArray[np.float32], np.dtype(np.float32), "array"]
Integers: TypeAlias = Annotated[NDArray[np.int64], np.dtype(np.int64), "array"]
Function = TypeVar("Function", bound=Callable[..., Any])

HAS_NUMBA = find_spec("numba") is not None


def record(dtype: np.dtype[np.void]) -> Any:
    """An element of a structured array. Numba passes it as one pointer, and knows its fields' shapes."""
    return np.zeros(1, dtype)[0]


def compiled(function: Function) -> Function:
    """Compile for the annotated types. The function may not allocate, which spares counting references."""
    if not HAS_NUMBA:
        return function
    numba = import_module("numba")

    def numba_type(annotation: Any) -> Any:
        _, dtype, *is_array = get_args(annotation) or (None, np.dtype(annotation))
        return numba.from_dtype(dtype)[:] if is_array else numba.from_dtype(dtype)

    arguments = tuple(
        numba_type(parameter.annotation) for parameter in signature(function).parameters.values()
    )
    njit = numba.njit(arguments, fastmath=True, error_model="numpy", _nrt=False, no_cfunc_wrapper=True)
    return cast(Function, njit(function))


def vector_adder(width: int) -> Callable[[Floats, Floats, float], None]:
    """Make `add(target, source, scale)` for vectors of one width. Numba leaves such short loops scalar."""

    def add(target: Floats, source: Floats, scale: float) -> None:
        target[:width] += source[:width] * np.float32(scale)

    if not HAS_NUMBA:
        return add
    types, ir = import_module("numba").types, import_module("llvmlite.ir")
    vector = ir.VectorType(ir.FloatType(), width)

    def emit(context: Any, builder: Any, call: Any, arguments: Any) -> Any:
        target, source = (
            builder.bitcast(context.make_array(kind)(context, builder, array).data, vector.as_pointer())
            for kind, array in zip(call.args[:2], arguments[:2], strict=True)
        )
        index = ir.IntType(32)
        scale = builder.insert_element(vector(None), arguments[2], index(0))
        scales = builder.shuffle_vector(scale, scale, ir.VectorType(index, width)(None))
        product = builder.fmul(builder.load(source, align=4), scales, flags=["fast"])
        builder.store(builder.fadd(builder.load(target, align=4), product, flags=["fast"]), target, align=4)
        return context.get_dummy_value()

    def typed(typingctx: Any, target: Any, source: Any, scale: Any) -> Any:
        return types.void(target, source, types.float32), emit

    return cast(Callable[[Floats, Floats, float], None], import_module("numba.extending").intrinsic(typed))
