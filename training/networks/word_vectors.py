"""Pretrained 300-dimensional word vectors."""

from functools import cache

import numpy as np
import spacy
import torch
from torch import Tensor

from textcnn import PADDING


@cache
def known_words() -> "spacy.Vocab":
    return spacy.load("en_core_web_lg", enable=["tok2vec"]).vocab


def pretrained_vectors(vocabulary: list[str], dimensions: int) -> Tensor:
    """Their principal components: fewer than all 300 make a faster network."""
    vectors = torch.from_numpy(np.stack([known_words().get_vector(word) for word in vocabulary]))
    missing = vectors.norm(dim=1) == 0
    centred = vectors - vectors[~missing].mean(dim=0)
    axes = torch.linalg.svd(centred[~missing], full_matrices=False).Vh[:dimensions]
    reduced: Tensor = centred @ axes.T
    reduced[missing] = 0.1 * torch.randn(int(missing.sum()), dimensions)
    reduced[PADDING] = 0
    return reduced
