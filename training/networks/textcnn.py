"""The TextCNN of Zhuang et al. (2022), its weighted focal loss, and its input gradient."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

PADDING = 0
UNKNOWN = 1


@dataclass(frozen=True)
class Shape:
    dimensions: int = 64
    filters: int = 48
    widest_window: int = 5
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

    def feature_maps(self, embedded: Tensor, mask: Tensor) -> list[Tensor]:
        """A window starts at each word and nowhere else, so padding a batch changes no score."""
        padded = functional.pad(embedded.transpose(1, 2), (0, len(self.windows) - 1))
        length = embedded.shape[1]
        return [
            functional.relu(window(padded)[:, :, :length]) * mask.unsqueeze(1)
            for window in self.windows
        ]

    def classify(self, maps: list[Tensor]) -> Tensor:
        pooled = torch.cat([features.amax(dim=2) for features in maps], dim=1)
        logit: Tensor = self.output(self.dropout(pooled)).squeeze(1)
        return logit

    def forward(self, ids: Tensor) -> Tensor:
        return self.classify(self.feature_maps(self.embedding(ids), (ids != PADDING).float()))

    def input_gradient(self, maps: list[Tensor]) -> Tensor:
        """d logit / d embedded, written out because autograd does not export to ONNX.

        Each filter passes its output weight to the window that won its pooling, shared equally
        among ties as `amax` does, and a transposed convolution spreads that over the words.
        """
        length = maps[0].shape[2]
        weights = self.output.weight.view(len(maps), 1, -1, 1)
        gradients = []
        for features, weight, window in zip(maps, weights, self.windows, strict=True):
            won = ((features == features.amax(dim=2, keepdim=True)) & (features > 0)).float()
            upstream = weight * won / won.sum(dim=2, keepdim=True).clamp(min=1)
            gradients.append(functional.conv_transpose1d(upstream, window.weight)[:, :, :length])
        return torch.stack(gradients).sum(dim=0).transpose(1, 2)


def weighted_focal_loss(logits: Tensor, labels: Tensor, alpha: float, gamma: float) -> Tensor:
    """The paper's equation 6 for both classes: debt weighs alpha, and the rest 1 - alpha."""
    surprise = functional.binary_cross_entropy_with_logits(logits, labels, reduction="none")
    weight = labels * alpha + (1 - labels) * (1 - alpha)
    return (weight * (1 - torch.exp(-surprise)) ** gamma * surprise).mean()
