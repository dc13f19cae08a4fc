"""The TextCNN of Zhuang et al. (2022), its weighted focal loss, and its input gradient."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

PADDING = 0
UNKNOWN = 1


@dataclass(frozen=True)
class Shape:
    dimensions: int
    filters: int
    widest_window: int
    dropout: float = 0.4


class TextCnn(nn.Module):
    """Maps the words of a sentence to the log-odds that it admits debt."""

    def __init__(self, vectors: Tensor, shape: Shape) -> None:
        super().__init__()
        self.embedding = nn.Embedding(len(vectors), shape.dimensions, PADDING, _weight=vectors)
        self.windows = [
            nn.Conv1d(shape.dimensions, shape.filters, width)
            for width in range(1, shape.widest_window + 1)
        ]
        self.convolutions = nn.ModuleList(self.windows)
        self.dropout = nn.Dropout(shape.dropout)
        self.output = nn.Linear(shape.filters * shape.widest_window, 1)

    def responses(self, embedded: Tensor) -> list[Tensor]:
        padded = functional.pad(embedded.transpose(1, 2), (0, len(self.windows) - 1))
        return [window(padded)[:, :, : embedded.shape[1]] for window in self.windows]

    def feature_maps(self, embedded: Tensor, mask: Tensor) -> list[Tensor]:
        """A window starts at each word and nowhere else, so padding a batch changes no score."""
        return [functional.relu(each) * mask.unsqueeze(1) for each in self.responses(embedded)]

    def classify(self, maps: list[Tensor]) -> Tensor:
        pooled = self.dropout(torch.cat([features.amax(dim=2) for features in maps], dim=1))
        logit: Tensor = self.output(pooled).squeeze(1)
        return logit

    def forward(self, ids: Tensor) -> Tensor:
        return self.classify(self.feature_maps(self.embedding(ids), (ids != PADDING).float()))

    def input_gradient(self, embedded: Tensor, along_path: bool = False) -> Tensor:
        """d logit / d embedded, written out because autograd does not export to ONNX.

        Each active filter passes its output weight to the window that won its pooling, shared
        equally among ties as `amax` does, and a transposed convolution spreads that over the words.

        `along_path` gives its exact mean over the line from zero, for Integrated Gradients. The
        same window wins all along that line, while the filter's response moves evenly from its bias
        to its peak. So the filter counts for the share of that way which is above zero.
        """
        weights = self.output.weight.view(len(self.windows), 1, -1, 1)
        gradients = []
        for own, weight, window in zip(
            self.responses(embedded), weights, self.windows, strict=True
        ):
            peak = own.amax(dim=2, keepdim=True)
            active = (peak > 0).float()
            if along_path and window.bias is not None:
                bias = window.bias.view(1, -1, 1)
                active = (peak.relu() + bias.relu()) / (peak.abs() + bias.abs()).clamp(min=1e-12)
            won = (own == peak).float()
            upstream = weight * active * won / won.sum(dim=2, keepdim=True)
            spread = functional.conv_transpose1d(upstream, window.weight)
            gradients.append(spread[:, :, : embedded.shape[1]])
        return torch.stack(gradients).sum(dim=0).transpose(1, 2)


def weighted_focal_loss(logits: Tensor, targets: Tensor, alpha: float, gamma: float) -> Tensor:
    """The paper's equation 6 for both classes: debt weighs alpha, and the rest 1 - alpha."""
    debt, clean = functional.logsigmoid(logits), functional.logsigmoid(-logits)
    missed = alpha * targets * torch.exp(gamma * clean) * debt
    alarmed = (1 - alpha) * (1 - targets) * torch.exp(gamma * debt) * clean
    return -(missed + alarmed)
