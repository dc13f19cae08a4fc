"""Writes a trained TextCNN as the files that the server loads."""

from pathlib import Path

import torch
from torch import Tensor, nn

from debt_kinds import KINDS, KindModel
from model_files import write_data, write_graph
from textcnn import PADDING, UNKNOWN, TextCnn

# Added to a window that starts in the padding, so that it never wins.
ABSENT = -1e9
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
        self.weights = [w.weight.detach().permute(2, 1, 0).flatten(0, 1) for w in network.windows]
        self.bias = torch.cat([w.bias.detach() for w in network.windows if w.bias is not None])

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        embedded = nn.functional.embedding(ids, self.table).float()
        # A CPU runs a convolution a sentence at a time. As one product over all of a batch's
        # windows, it is far quicker. Pooling comes first, to leave less for the bias and the ReLU.
        windows = self.network.windows
        padded = nn.functional.pad(embedded, (0, 0, 0, len(windows) - 1))
        shifted = [padded[:, at : at + ids.shape[1]] for at in range(len(windows))]
        absent = (ids == PADDING).float().unsqueeze(2) * ABSENT
        peaks = [
            (torch.cat(shifted[:width], dim=2) @ weights + absent).amax(dim=1)
            for width, weights in enumerate(self.weights, 1)
        ]
        pooled = (torch.cat(peaks, dim=1) + self.bias).relu()
        return self.network.output(pooled).squeeze(1), embedded


class Sorter(nn.Module):
    """A comment's word ids to how far each kind's probability is above its threshold."""

    def __init__(self, model: KindModel, thresholds: list[float]) -> None:
        super().__init__()
        self.weights, self.bias, self.thresholds = (
            torch.tensor(values, dtype=torch.float)
            for values in (model.linear.coef_.T, model.linear.intercept_, thresholds)
        )

    def forward(self, ids: Tensor) -> Tensor:
        length = (ids != PADDING).float().sum(dim=1, keepdim=True).clamp(min=1)
        scores = nn.functional.embedding(ids, self.weights).sum(dim=1) / length.sqrt() + self.bias
        return scores.softmax(dim=1)[:, : len(KINDS)] - self.thresholds


class Differentiator(nn.Module):
    """Unpadded embeddings to the gradient of the log-odds: there, or on the way from zero."""

    def __init__(self, network: TextCnn, along_path: bool) -> None:
        super().__init__()
        self.network, self.along_path = network, along_path

    def forward(self, embedded: Tensor) -> Tensor:
        return self.network.input_gradient(embedded, self.along_path)


def autograd_reference(network: TextCnn, vocabulary: list[str], sentence: str) -> object:
    words = sentence.split()
    ids = torch.tensor([[vocabulary.index(w) if w in vocabulary else UNKNOWN for w in words]])
    embedded = network.embedding(ids).half().float().detach().requires_grad_()
    logit = network.classify(network.feature_maps(embedded, torch.ones(ids.shape)))
    (gradient,) = torch.autograd.grad(logit.sum(), embedded)
    rounded = [round(value, 7) for value in gradient.flatten().tolist()]
    return {"words": words, "logit": logit.item(), "gradient": rounded}


def export(network: TextCnn, sorter: Sorter, vocabulary: list[str], folder: Path) -> None:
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
    write_graph(folder / "kinds.onnx", sorter, {"ids": (ids, words)}, {"margins": batch})
    for name, along_path in (("gradient.onnx", False), ("integral.onnx", True)):
        module = Differentiator(network, along_path)
        write_graph(folder / name, module, {"embedded": (embedded, words)}, {"gradient": words})
    reference = [autograd_reference(network, vocabulary, s) for s in REFERENCE_SENTENCES]
    write_data(folder, vocabulary, reference)
