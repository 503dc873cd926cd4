"""Runs one of the learned player's networks. Whole numbers make its choices the same on every machine."""

from __future__ import annotations

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from engine.kernel.compiler import inner
from engine.kernel.simulation.model import FEATURE_VALUES, FEATURES, HIDDEN, Features, Model


@intrinsic  # type: ignore[untyped-decorator]
def _run_network(typing_context: Any, weights: Any, outputs: Any, features: Any) -> Any:
    """`relu(sum(weights[place, feature] for place, feature in enumerate(features))) @ outputs`

    Spelled out in vector instructions, because the compiler leaves the plain loops ten times slower.
    """
    assert len(features) == FEATURES
    narrow, wide = ir.VectorType(ir.IntType(16), HIDDEN), ir.VectorType(ir.IntType(32), HIDDEN)

    def build(context: Any, code: Any, signature: Any, arguments: Any) -> Any:
        def row(argument: int, number: Any) -> Any:
            array = context.make_array(signature.args[argument])(context, code, arguments[argument])
            return code.load(code.gep(code.bitcast(array.data, narrow.as_pointer()), [number]), align=2)

        units = zeros = narrow(None)
        for place, feature in enumerate(cgutils.unpack_tuple(code, arguments[2])):
            units = code.add(units, row(0, code.add(feature, feature.type(place * FEATURE_VALUES))))
        active = code.select(code.icmp_signed(">", units, zeros), units, zeros)
        terms = code.mul(code.sext(active, wide), code.sext(row(1, ir.IntType(64)(0)), wide))
        add_up = cgutils.get_or_insert_function(
            code.module, ir.FunctionType(wide.element, [wide]), f"llvm.vector.reduce.add.v{HIDDEN}i32"
        )
        return code.sext(code.call(add_up, [terms]), ir.IntType(64))

    return types.int64(weights, outputs, types.UniTuple(types.int64, FEATURES)), build


@inner
def network_score(model: Model, net: int, features: Features) -> int:
    """How good the network thinks a card is, beside the others that could be chosen."""
    score: int = _run_network(model.weights[net], model.outputs[net], features)
    return score
