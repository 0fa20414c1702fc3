"""Turns a BERT checkpoint in safetensors into an 8-bit ONNX network, with no PyTorch.

The network takes one unpadded sequence. A classifier gives its logits, and any other
checkpoint the last hidden state of each token.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, TensorProto, helper, numpy_helper
from safetensors import safe_open

from plait.models.layout import CONFIG, SAFETENSORS, is_convertible, read_settings

# Without VNNI, x86 adds two byte products in 16 bits; weights up to 64 cannot overflow that.
WEIGHT_RANGE = 64
EMBEDDING_RANGE = 127
RUNTIME = "com.microsoft"


def convert(folder: Path) -> ModelProto:
    config = read_settings(folder / CONFIG)
    if not is_convertible(config):
        raise SystemExit("only BERT models are converted. Supply this one as onnx/model.onnx.")
    with safe_open(folder / SAFETENSORS, framework="numpy") as checkpoint:
        return _Bert(checkpoint, config).build()


class _Bert:
    def __init__(self, checkpoint: Any, config: dict[str, Any]) -> None:
        self._checkpoint = checkpoint
        self._config = config
        self._keys = {key.removeprefix("bert."): key for key in checkpoint.keys()}  # noqa: SIM118
        self._nodes: list[Any] = []
        self._constants: list[TensorProto] = []

    def build(self) -> ModelProto:
        classifies = "classifier.weight" in self._keys
        layers = self._config["num_hidden_layers"]
        hidden = self._embed()
        for layer in range(layers):
            # A classifier reads only the first token, so the last layer computes no other.
            wanted = self._first_token(hidden) if classifies and layer == layers - 1 else hidden
            hidden = self._layer(f"encoder.layer.{layer}", wanted, hidden)
        if classifies:
            pooled = self._node("Tanh", self._exact_dense("pooler.dense", hidden))
            hidden = self._exact_dense("classifier", pooled)
        inputs = [
            helper.make_tensor_value_info(name, TensorProto.INT64, [1, "tokens"])
            for name in ("input_ids", "token_type_ids", "position_ids")
        ]
        output = helper.make_tensor_value_info(hidden, TensorProto.FLOAT, None)
        return helper.make_model(
            helper.make_graph(self._nodes, "bert", inputs, [output], self._constants),
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME, 1)],
            ir_version=8,
        )

    def _embed(self) -> str:
        table, scales = _quantize(self._read("embeddings.word_embeddings.weight"), EMBEDDING_RANGE)
        rows = self._node("Gather", self._constant(table), "input_ids")
        words = self._node(
            "Mul",
            self._node("Cast", rows, to=TensorProto.FLOAT),
            self._node("Gather", self._constant(scales[:, None]), "input_ids"),
        )
        kinds = self._weight("embeddings.token_type_embeddings.weight")
        places = self._weight("embeddings.position_embeddings.weight")
        return self._add_and_normalize(
            "embeddings.LayerNorm",
            self._node("Add", words, self._node("Gather", kinds, "token_type_ids")),
            self._node("Gather", places, "position_ids"),
        )

    def _layer(self, name: str, wanted: str, hidden: str) -> str:
        attended = self._node(
            "MultiHeadAttention",
            self._dense(f"{name}.attention.self.query", wanted),
            self._dense(f"{name}.attention.self.key", hidden),
            self._dense(f"{name}.attention.self.value", hidden),
            domain=RUNTIME,
            num_heads=self._config["num_attention_heads"],
        )
        attended = self._dense(f"{name}.attention.output.dense", attended)
        mixed = self._add_and_normalize(f"{name}.attention.output.LayerNorm", attended, wanted)
        wide = self._node("Gelu", self._dense(f"{name}.intermediate.dense", mixed), domain=RUNTIME)
        narrow = self._dense(f"{name}.output.dense", wide)
        return self._add_and_normalize(f"{name}.output.LayerNorm", narrow, mixed)

    def _first_token(self, hidden: str) -> str:
        return self._node("Gather", hidden, self._constant(np.zeros(1, np.int64)), axis=1)

    def _dense(self, name: str, source: str) -> str:
        weights, scales = _quantize(self._read(f"{name}.weight"), WEIGHT_RANGE)
        return self._node(
            "DynamicQuantizeMatMul",
            source,
            self._constant(weights.T),
            self._constant(scales),
            "",
            self._weight(f"{name}.bias"),
            domain=RUNTIME,
        )

    def _exact_dense(self, name: str, source: str) -> str:
        product = self._node("MatMul", source, self._constant(self._read(f"{name}.weight").T))
        return self._node("Add", product, self._weight(f"{name}.bias"))

    def _add_and_normalize(self, name: str, first: str, second: str) -> str:
        return self._node(
            "LayerNormalization",
            self._node("Add", first, second),
            self._weight(f"{name}.weight"),
            self._weight(f"{name}.bias"),
            epsilon=self._config["layer_norm_eps"],
        )

    def _read(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._checkpoint.get_tensor(self._keys[name]), np.float32)

    def _weight(self, name: str) -> str:
        return self._constant(self._read(name))

    def _constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(value), name))
        return name

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output


def _quantize(
    rows: NDArray[np.float32], limit: int
) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers and one scale for each row."""
    largest = np.maximum(rows.max(axis=1), -rows.min(axis=1))
    scales = (np.maximum(largest, 1e-12) / limit).astype(np.float32)
    scaled = rows / scales[:, None]
    return np.rint(scaled, out=scaled).astype(np.int8), scales


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(convert(Path(sys.argv[1])).SerializeToString())
