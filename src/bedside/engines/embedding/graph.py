"""The layers of a BERT encoder, as one call to ONNX Runtime.

NumPy rearranges all the weights for each call, which is most of the cost of a short text, and waits for the
interpreter's lock after each of some 400 operations. ONNX Runtime does neither.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
import onnxruntime
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

from bedside.engines.embedding.layers import Shape
from bedside.patient.models import Vectors


class Graph:
    def __init__(self, shape: Shape, weights: Mapping[str, Vectors]) -> None:
        model = _Drawing(shape).model(weights)
        names = [tensor.name for tensor in model.graph.initializer]
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(weights[name]) for name in names]
        options = onnxruntime.SessionOptions()
        options.add_external_initializers(names, values)
        options.intra_op_num_threads = 1  # each student's turn has its own thread, and idle ones would spin
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # or a rush's memory would be kept for ever
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])

    def __call__(self, state: Vectors, lengths: list[int]) -> Vectors:
        text = np.repeat(np.arange(len(lengths)), lengths)
        mask = np.where(text[:, None] == text, 0, -1e4).astype(np.float32)  # a token attends to its own text alone
        result: Vectors = self._session.run(None, {"state": state, "mask": mask})[0]
        return result


class _Drawing:
    """The same steps as `Layers`. Each method adds nodes, and gives the name of their result."""

    def __init__(self, shape: Shape) -> None:
        self._shape = shape
        self._nodes: list[NodeProto] = []

    def model(self, weights: Mapping[str, Vectors]) -> ModelProto:
        state = self._norm("state", "embeddings")
        for number in range(self._shape.layers):
            layer = f"encoder.layer.{number}"
            attended = self._linear(self._attend(state, layer), f"{layer}.attention.output.dense")
            state = self._norm(self._node("Add", state, attended), f"{layer}.attention.output")
            wide = self._node("Gelu", self._linear(state, f"{layer}.intermediate.dense"), approximate="tanh")
            state = self._norm(self._node("Add", state, self._linear(wide, f"{layer}.output.dense")), f"{layer}.output")
        used = {name for node in self._nodes for name in node.input}
        held = [_held_elsewhere(name, values) for name, values in weights.items() if name in used]
        *inputs, output = (
            helper.make_tensor_value_info(name, TensorProto.FLOAT, [None, None]) for name in ("state", "mask", state)
        )
        graph = helper.make_graph(self._nodes, "encoder", inputs, [output], held)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)

    def _attend(self, state: str, layer: str) -> str:
        node, size, heads = self._node, self._shape.size, self._shape.heads
        split, joined = self._constant(np.array([-1, heads, size // heads])), self._constant(np.array([-1, size]))
        query, key, value = (
            node("Transpose", node("Reshape", self._linear(state, f"{layer}.attention.self.{part}"), split), perm=axes)
            for part, axes in (("query", (1, 0, 2)), ("key", (1, 2, 0)), ("value", (1, 0, 2)))
        )
        scores = node("Mul", node("MatMul", query, key), self._constant(np.array((size // heads) ** -0.5, np.float32)))
        attended = node("MatMul", node("Softmax", node("Add", scores, "mask")), value)
        return node("Reshape", node("Transpose", attended, perm=(1, 0, 2)), joined)

    def _linear(self, state: str, name: str) -> str:
        return self._node("Gemm", state, f"{name}.weight", f"{name}.bias", transB=1)

    def _norm(self, state: str, name: str) -> str:
        weights = (f"{name}.LayerNorm.weight", f"{name}.LayerNorm.bias")
        return self._node("LayerNormalization", state, *weights, epsilon=self._shape.epsilon)

    def _constant(self, value: np.ndarray) -> str:
        return self._node("Constant", value=numpy_helper.from_array(value))

    def _node(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"{kind}{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name


def _held_elsewhere(name: str, values: Vectors) -> TensorProto:
    """A weight's place in the graph. The session is handed the values, which saves copying them twice more."""
    tensor = TensorProto(name=name, data_type=TensorProto.FLOAT, dims=values.shape, data_location=TensorProto.EXTERNAL)
    tensor.external_data.add(key="location", value="memory")
    return tensor
