"""Arithmetic on whole rows of 16-bit numbers, as vector instructions.

Written as loops, these stay scalar: the compiler cannot tell that the rows never overlap.
"""

from typing import Any, Final

import numba
from llvmlite import ir  # type: ignore[import-untyped]

from .jit import instructions

WIDTH: Final = 128

_ROW: Final = ir.VectorType(ir.IntType(16), WIDTH)
_WIDE_ROW: Final = ir.VectorType(ir.IntType(32), WIDTH)


def _pointers(target: Any, builder: Any, signature: Any, rows: Any) -> list[Any]:
    return [
        builder.bitcast(target.make_array(kind)(target, builder, row).data, _ROW.as_pointer())
        for kind, row in zip(signature.args, rows, strict=True)
    ]


@instructions
def add_rows(_context: Any, total: Any, one: Any, other: Any) -> Any:
    """`total[:] = one + other`"""

    def emit(target: Any, builder: Any, signature: Any, rows: Any) -> None:
        into, *terms = _pointers(target, builder, signature, rows)
        builder.store(builder.add(*(builder.load(term, align=2) for term in terms)), into, align=2)

    return numba.void(total, one, other), emit


@instructions
def rectified_dot(_context: Any, row: Any, weights: Any) -> Any:
    """`(maximum(row, 0) * weights).sum()`, in 32 bits."""

    def emit(target: Any, builder: Any, signature: Any, rows: Any) -> Any:
        left, right = (
            builder.load(p, align=2) for p in _pointers(target, builder, signature, rows)
        )
        left = builder.select(builder.icmp_signed(">", left, _ROW(None)), left, _ROW(None))
        products = builder.mul(builder.sext(left, _WIDE_ROW), builder.sext(right, _WIDE_ROW))
        reduction = ir.FunctionType(_WIDE_ROW.element, [_WIDE_ROW])
        name = f"llvm.vector.reduce.add.v{WIDTH}i32"
        return builder.call(builder.module.declare_intrinsic(name, fnty=reduction), [products])

    return numba.int32(row, weights), emit
