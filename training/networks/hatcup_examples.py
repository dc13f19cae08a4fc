"""Reads the examples that `training/hatcup/export-examples.ts` writes, and batches them."""

import json
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from hatcup import Inputs
from loop import DEVICE

Example = dict[str, NDArray[np.int64]]


def read_examples(path: Path, longest_edit: int) -> list[Example]:
    with path.open(encoding="utf-8") as lines:
        return [
            {name: np.array(values, dtype=np.int64) for name, values in row.items()}
            for row in map(json.loads, lines)
            if len(row["edits"]) <= longest_edit
        ]


def collate(batch: list[Example], target: str) -> tuple[Inputs, Tensor]:
    def padded(name: str) -> Tensor:
        rows = np.zeros((len(batch), max(len(example[name]) for example in batch)), np.int64)
        for row, example in zip(rows, batch, strict=True):
            row[: len(example[name])] = example[name]
        return torch.from_numpy(rows).to(DEVICE)

    node_features = padded("nodeFeatures")
    size = node_features.shape[1]

    def matrix(name: str) -> Tensor:
        cells = np.zeros((len(batch), size, size), np.float32)
        for own, example in zip(cells, batch, strict=True):
            own[np.divmod(example[name], len(example["nodeFeatures"]))] = 1
        return torch.from_numpy(cells).to(DEVICE)

    inputs = Inputs(
        padded("code"),
        padded("codeFeatures"),
        padded("comment"),
        padded("commentFeatures"),
        padded("nodes").view(len(batch), size, -1),
        node_features,
        matrix("changeGuided"),
        matrix("dependencyGuided"),
    )
    return inputs, padded(target)
