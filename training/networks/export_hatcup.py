"""Writes a trained HatCUP as an encoder and one step of its decoder."""

from pathlib import Path

import torch
from torch import Tensor, nn

from hatcup import FEATURE_BITS, START, HatCup, Inputs, Memory
from model_files import store_halved, write_data, write_graph

VALUE_WIDTH = 3
# Code tokens, comment tokens and nodes. The tests hold ONNX to PyTorch at each of these sizes.
REFERENCE_SIZES = [(4, 2, 1), (23, 9, 6), (95, 40, 20)]


class Encoder(nn.Module):
    def __init__(self, network: HatCup) -> None:
        super().__init__()
        self.network = network

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        memory, state = self.network.encode(Inputs(*inputs))
        return *memory, state


class Step(nn.Module):
    """One step for each of a beam's hypotheses, which all share one memory."""

    def __init__(self, network: HatCup) -> None:
        super().__init__()
        self.network = network

    def forward(self, previous: Tensor, state: Tensor, *memory: Tensor) -> tuple[Tensor, Tensor]:
        scores, state = self.network.decode(previous, state, Memory(*memory))
        return scores.exp().squeeze(1), state


def random_inputs(vocabulary: int, code: int, comment: int, nodes: int) -> Inputs:
    def keys(*size: int) -> Tensor:
        return torch.randint(START, 40, (1, *size)) * (vocabulary // 30 + 1)

    def features(length: int) -> Tensor:
        return torch.randint(2**FEATURE_BITS, (1, length))

    def cells() -> Tensor:
        return (torch.rand(1, nodes, nodes) < 0.1).float()

    return Inputs(
        *(keys(code), features(code), keys(comment), features(comment)),
        *(keys(nodes, VALUE_WIDTH), features(nodes), cells(), cells()),
    )


def reference(network: HatCup, inputs: Inputs) -> object:
    """The probability that PyTorch gives each token of a target that copies from both sources."""
    target = torch.cat([inputs.comment[:, -2:], inputs.code[:, :2], torch.tensor([[3]])], dim=1)

    def camel(name: str) -> str:
        first, *rest = name.split("_")
        return first + "".join(map(str.title, rest))

    encoded = {
        camel(name): (values.flatten().nonzero() if values.is_floating_point() else values)
        .flatten()
        .tolist()
        for name, values in inputs._asdict().items()
    }
    scores = network(inputs, target)[0].tolist()
    return {"encoded": encoded, "target": target[0].tolist(), "logProbabilities": scores}


@torch.no_grad()
def export(network: HatCup, vocabulary: object, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    network.half().float()
    torch.manual_seed(0)
    inputs = random_inputs(network.shape.vocabulary, 7, 5, 3)
    code, comment, nodes, square = (
        {1: "code"},
        {1: "comment"},
        {1: "nodes"},
        {1: "nodes", 2: "nodes"},
    )
    input_axes = [code, code, comment, comment, nodes, nodes, square, square]
    memory_axes = {
        "code_memory": code,
        "comment_memory": comment,
        "node_memory": nodes,
        "source_keys": {1: "source"},
        "node_mask": nodes,
    }
    write_graph(
        folder / "encoder.onnx",
        Encoder(network),
        dict(zip(Inputs._fields, zip(inputs, input_axes, strict=True), strict=True)),
        {**memory_axes, "state": {}},
    )
    memory, state = network.encode(inputs)
    write_graph(
        folder / "step.onnx",
        Step(network),
        {
            "previous": (torch.full((2, 1), START), {0: "beam"}),
            "state": (state.repeat(1, 2, 1), {1: "beam"}),
            **dict(zip(memory_axes, zip(memory, memory_axes.values(), strict=True), strict=True)),
        },
        {"probabilities": {0: "beam", 1: "choices"}, "next_state": {1: "beam"}},
    )
    for graph in folder.glob("*.onnx"):
        store_halved(graph)
    samples = [random_inputs(network.shape.vocabulary, *size) for size in REFERENCE_SIZES]
    write_data(folder, vocabulary, [reference(network, sample) for sample in samples])
