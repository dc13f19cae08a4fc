"""Writes a trained TextCNN as the files that the server loads."""

import hashlib
import json
from pathlib import Path

import torch
from torch import Tensor, nn

from textcnn import PADDING, UNKNOWN, TextCnn

# PyTorch's own answers for these are written beside the model, and the tests hold ONNX to them.
REFERENCE_SENTENCES = [
    "hack",
    "this is an ugly workaround",
    "returns the size of the list or the size of the map",
]


class Scorer(nn.Module):
    """Word ids to log-odds. The table is stored at half precision, which halves the file."""

    def __init__(self, network: TextCnn) -> None:
        super().__init__()
        self.network = network
        self.table = nn.Parameter(network.embedding.weight.half(), requires_grad=False)

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        embedded = nn.functional.embedding(ids, self.table).float()
        maps = self.network.feature_maps(embedded, (ids != PADDING).float())
        return self.network.classify(maps), embedded


class Differentiator(nn.Module):
    """Unpadded embeddings to log-odds and their gradient."""

    def __init__(self, network: TextCnn) -> None:
        super().__init__()
        self.network = network

    def forward(self, embedded: Tensor) -> tuple[Tensor, Tensor]:
        maps = self.network.feature_maps(embedded, torch.ones_like(embedded[:, :, 0]))
        return self.network.classify(maps), self.network.input_gradient(maps)


def write_graph(
    module: nn.Module, example: Tensor, given: str, per_word: str, path: Path
) -> None:
    words = {0: "batch", 1: "words"}
    torch.onnx.export(
        module.eval(),
        (example,),
        path,
        input_names=[given],
        output_names=["logit", per_word],
        dynamic_axes={given: words, "logit": {0: "batch"}, per_word: words},
        opset_version=18,
        dynamo=False,
    )


def autograd_reference(network: TextCnn, vocabulary: list[str], sentence: str) -> object:
    words = sentence.split()
    ids = torch.tensor([[vocabulary.index(w) if w in vocabulary else UNKNOWN for w in words]])
    embedded = network.embedding(ids).half().float().detach().requires_grad_()
    logit = network.classify(network.feature_maps(embedded, torch.ones(ids.shape)))
    (gradient,) = torch.autograd.grad(logit.sum(), embedded)
    rounded = [round(value, 7) for value in gradient.flatten().tolist()]
    return {"words": words, "logit": logit.item(), "gradient": rounded}


def export(network: TextCnn, vocabulary: list[str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    ids = torch.full((2, 7), UNKNOWN, dtype=torch.int32)
    write_graph(Scorer(network), ids, "ids", "embedded", folder / "score.onnx")
    embedded = network.embedding(ids).detach()
    write_graph(Differentiator(network), embedded, "embedded", "gradient", folder / "gradient.onnx")
    (folder / "vocabulary.json").write_text(json.dumps(vocabulary))
    reference = [autograd_reference(network, vocabulary, s) for s in REFERENCE_SENTENCES]
    (folder / "reference.json").write_text(json.dumps(reference))
    checksums = {
        name: hashlib.sha256((folder / name).read_bytes()).hexdigest()
        for name in ("score.onnx", "gradient.onnx", "vocabulary.json")
    }
    (folder / "manifest.json").write_text(json.dumps({"sha256": checksums}, indent=2) + "\n")
