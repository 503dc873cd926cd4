"""Runs one of the learned player's networks. Whole numbers make its choices the same on every machine."""

from __future__ import annotations

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from engine.kernel.compiler import inner
from engine.kernel.simulation.model import CUE_VALUES, CUES, HIDDEN, Cues, Model


@intrinsic  # type: ignore[untyped-decorator]
def _run_network(typing_context: Any, weights: Any, outputs: Any, cues: Any) -> Any:
    """`relu(sum(weights[place, cue] for place, cue in enumerate(cues))) @ outputs`

    Spelled out in vector instructions, because the compiler leaves the plain loops ten times slower.
    """
    assert len(cues) == CUES
    narrow, wide = ir.VectorType(ir.IntType(16), HIDDEN), ir.VectorType(ir.IntType(32), HIDDEN)

    def build(context: Any, code: Any, signature: Any, arguments: Any) -> Any:
        def row(argument: int, number: Any) -> Any:
            array = context.make_array(signature.args[argument])(context, code, arguments[argument])
            return code.load(code.gep(code.bitcast(array.data, narrow.as_pointer()), [number]), align=2)

        units = zeros = narrow(None)
        for place, cue in enumerate(cgutils.unpack_tuple(code, arguments[2])):
            units = code.add(units, row(0, code.add(cue, cue.type(place * CUE_VALUES))))
        active = code.select(code.icmp_signed(">", units, zeros), units, zeros)
        terms = code.mul(code.sext(active, wide), code.sext(row(1, ir.IntType(64)(0)), wide))
        add_up = cgutils.get_or_insert_function(
            code.module, ir.FunctionType(wide.element, [wide]), f"llvm.vector.reduce.add.v{HIDDEN}i32"
        )
        return code.sext(code.call(add_up, [terms]), ir.IntType(64))

    return types.int64(weights, outputs, types.UniTuple(types.int64, CUES)), build


@inner
def appeal(model: Model, net: int, cues: Cues) -> int:
    """How good the network thinks a card is, beside the others that could be chosen."""
    liking: int = _run_network(model.weights[net], model.outputs[net], cues)
    return liking
