"""Runs the learned player's networks. Whole numbers make its choices the same on every machine.

The hidden units are one vector, spelled out in vector instructions because the compiler leaves plain loops
ten times slower. Features that several cards share are added once, and each card goes on from that sum.
"""

from __future__ import annotations

from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from engine.kernel.simulation.model import FEATURE_VALUES, HIDDEN

Units: TypeAlias = Any

_NARROW, _WIDE = ir.VectorType(ir.IntType(16), HIDDEN), ir.VectorType(ir.IntType(32), HIDDEN)


class _UnitsType(types.Type):  # type: ignore[misc]
    pass


_UNITS = _UnitsType("hidden_units")
register_model(_UnitsType)(lambda manager, units: models.PrimitiveModel(manager, units, _NARROW))


def _row(context: Any, code: Any, array_type: Any, array: Any, number: Any) -> Any:
    rows = code.bitcast(context.make_array(array_type)(context, code, array).data, _NARROW.as_pointer())
    return code.load(code.gep(rows, [number]), align=2)


@intrinsic  # type: ignore[untyped-decorator]
def no_units(typing_context: Any) -> Any:
    return _UNITS(), lambda *_: _NARROW(None)


@intrinsic  # type: ignore[untyped-decorator]
def add_features(typing_context: Any, units: Any, weights: Any, start: Any, features: Any) -> Any:
    """`units + sum(weights[place, feature] for place, feature in enumerate(features, start))`"""

    def build(context: Any, code: Any, signature: Any, arguments: Any) -> Any:
        total, array, start, features = arguments
        first_row = code.mul(start, start.type(FEATURE_VALUES))
        for place, feature in enumerate(cgutils.unpack_tuple(code, features)):
            number = code.add(feature, code.add(first_row, feature.type(place * FEATURE_VALUES)))
            total = code.add(total, _row(context, code, signature.args[1], array, number))
        return total

    return _UNITS(_UNITS, weights, types.int64, types.UniTuple(types.int64, len(features))), build


@intrinsic  # type: ignore[untyped-decorator]
def output(typing_context: Any, units: Any, outputs: Any) -> Any:
    """`relu(units) @ outputs`: how good the network thinks an option is, beside the others."""

    def build(context: Any, code: Any, signature: Any, arguments: Any) -> Any:
        total, zeros = arguments[0], _NARROW(None)
        active = code.select(code.icmp_signed(">", total, zeros), total, zeros)
        factors = _row(context, code, signature.args[1], arguments[1], ir.IntType(64)(0))
        terms = code.mul(code.sext(active, _WIDE), code.sext(factors, _WIDE))
        add_up = cgutils.get_or_insert_function(
            code.module, ir.FunctionType(_WIDE.element, [_WIDE]), f"llvm.vector.reduce.add.v{HIDDEN}i32"
        )
        return code.sext(code.call(add_up, [terms]), ir.IntType(64))

    return types.int64(_UNITS, outputs), build
