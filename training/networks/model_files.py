"""Writes a model's folder: its graphs, its data, and a manifest with their checksums."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

# The names of the dimensions of a tensor that may vary, by position.
Axes = Mapping[int, str]


def write_graph(
    path: Path,
    module: nn.Module,
    inputs: Mapping[str, tuple[Tensor, Axes]],
    outputs: Mapping[str, Axes],
) -> None:
    axes = {name: varying for name, (_, varying) in inputs.items()} | dict(outputs)
    torch.onnx.export(
        module.eval(),
        tuple(example for example, _ in inputs.values()),
        path,
        input_names=list(inputs),
        output_names=list(outputs),
        dynamic_axes=axes,
        opset_version=18,
        # The newer exporter silently fixes the length of a GRU's sequence.
        dynamo=False,
    )


def store_halved(path: Path) -> None:
    """Stores the weights that 16 bits hold exactly in 16 bits. A runtime widens them on loading."""
    model = onnx.load(path)
    for weight in model.graph.initializer:
        name, values = weight.name, onnx.numpy_helper.to_array(weight)
        if values.dtype == np.float32 and np.array_equal(values, values.astype(np.float16)):
            weight.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            cast = onnx.helper.make_node("Cast", [weight.name], [name], to=onnx.TensorProto.FLOAT)
            model.graph.node.insert(0, cast)
    onnx.save(model, path)


def write_data(folder: Path, vocabulary: object, reference: object) -> None:
    """`reference` holds PyTorch's own answers, to which the tests hold ONNX Runtime."""
    (folder / "vocabulary.json").write_text(json.dumps(vocabulary))
    (folder / "reference.json").write_text(json.dumps(reference))
    checksums = {
        path.name: hashlib.sha256(path.read_bytes()).hexdigest()
        for path in [*sorted(folder.glob("*.onnx")), folder / "vocabulary.json"]
    }
    (folder / "manifest.json").write_text(json.dumps({"sha256": checksums}, indent=2) + "\n")
