"""Writes a trained TextCNN as the files that the server loads."""

from pathlib import Path

import torch
from torch import Tensor, nn

from model_files import write_data, write_graph
from textcnn import PADDING, UNKNOWN, TextCnn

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
    embedded = network.embedding(ids).detach()
    batch, words = {0: "batch"}, {0: "batch", 1: "words"}
    write_graph(
        folder / "score.onnx",
        Scorer(network),
        {"ids": (ids, words)},
        {"logit": batch, "embedded": words},
    )
    write_graph(
        folder / "gradient.onnx",
        Differentiator(network),
        {"embedded": (embedded, words)},
        {"logit": batch, "gradient": words},
    )
    reference = [autograd_reference(network, vocabulary, s) for s in REFERENCE_SENTENCES]
    write_data(folder, vocabulary, reference)
