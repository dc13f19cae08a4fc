"""Trains the debt model on the examples that `training/debt/export-examples.ts` writes."""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import spacy
import torch
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score
from torch import Tensor

from export_debt import export
from loop import DEVICE, Schedule, batches_by_length, fit
from textcnn import PADDING, UNKNOWN, Shape, TextCnn, weighted_focal_loss

MARKERS = {"todo", "fixme", "xxx"}


@dataclass(frozen=True)
class Example:
    split: str
    source: str
    debt: bool
    marked: bool
    sentences: list[list[str]]


@dataclass(frozen=True)
class Settings:
    gamma: float = 2.0
    batch_size: int = 128
    learning_rate: float = 1e-3
    least_count: int = 3
    word_dropout: float = 0.05
    # How often a marked comment is shown without its marker, to teach the language around it.
    marker_dropout: float = 0.0


def build_vocabulary(examples: list[Example], least_count: int) -> list[str]:
    counts = Counter(word for e in examples for sentence in e.sentences for word in sentence)
    common = [word for word, count in counts.most_common() if count >= least_count]
    return list(dict.fromkeys(["<padding>", "<unknown>", *common]))


def pretrained_vectors(vocabulary: list[str], dimensions: int) -> Tensor:
    """300-dimensional word vectors, reduced to their principal components for speed."""
    known = spacy.load("en_core_web_lg").vocab
    vectors = torch.from_numpy(np.stack([known.get_vector(word) for word in vocabulary]))
    missing = vectors.norm(dim=1) == 0
    centred = vectors - vectors[~missing].mean(dim=0)
    axes = torch.linalg.svd(centred[~missing], full_matrices=False).Vh[:dimensions]
    reduced: Tensor = centred @ axes.T
    reduced[missing] = 0.1 * torch.randn(int(missing.sum()), dimensions)
    reduced[PADDING] = 0
    return reduced


def comment_logits(network: TextCnn, comments: list[list[list[int]]]) -> Tensor:
    """A comment is as much debt as its worst sentence, which is how the server reads it."""
    sentences = [sentence for comment in comments for sentence in comment]
    longest = max(map(len, sentences))
    ids = torch.tensor([s + [PADDING] * (longest - len(s)) for s in sentences], device=DEVICE)
    by_comment = network(ids).split([len(comment) for comment in comments])
    return torch.nn.utils.rnn.pad_sequence(by_comment, True, -torch.inf).amax(dim=1)


def longest_sentence(example: Example) -> tuple[int]:
    return (max(map(len, example.sentences)) // 8,)


def train(
    examples: list[Example], settings: Settings, schedule: Schedule, checkpoint: Path, out: Path
) -> None:
    # The sets disagree about plain TODOs. Candor reports them all, so none is taught as not debt.
    training = [e for e in examples if e.split == "train" and (e.debt or not e.marked)]
    # Markers are found by rule, so the model is chosen on the comments that have none.
    validation = [e for e in examples if e.split == "valid" and not e.marked]
    labels = [e.debt for e in validation]
    vocabulary = build_vocabulary(training, settings.least_count)
    index = {word: position for position, word in enumerate(vocabulary)}
    alpha = sum(not e.debt for e in training) / len(training)  # Equation 3.
    torch.manual_seed(schedule.seed)
    network = TextCnn(pretrained_vectors(vocabulary, Shape.dimensions), Shape())

    def noisy_ids(example: Example, chance: random.Random) -> list[list[int]]:
        hide = example.marked and chance.random() < settings.marker_dropout
        return [
            [
                UNKNOWN if chance.random() < settings.word_dropout else index.get(word, UNKNOWN)
                for word in sentence
                if not (hide and (word in MARKERS or word == ":"))
            ]
            or [UNKNOWN]
            for sentence in example.sentences
        ]

    def losses(chance: random.Random) -> Iterator[Tensor]:
        for batch in batches_by_length(training, settings.batch_size, longest_sentence, chance):
            logits = comment_logits(network, [noisy_ids(e, chance) for e in batch])
            truth = torch.tensor([float(e.debt) for e in batch], device=DEVICE)
            yield weighted_focal_loss(logits, truth, alpha, settings.gamma)

    def validation_logits() -> Tensor:
        ids = [[[index.get(w, UNKNOWN) for w in s] for s in e.sentences] for e in validation]
        parts = [comment_logits(network, ids[at : at + 64]) for at in range(0, len(ids), 64)]
        return torch.cat(parts).cpu()

    def validate() -> float:
        return float(average_precision_score(labels, validation_logits()))

    optimiser = torch.optim.Adam(network.parameters(), settings.learning_rate, fused=True)
    fit(network, [optimiser], losses, validate, schedule, checkpoint)

    # The loss weighs debt up, so its outputs are not probabilities until they are rescaled.
    with torch.no_grad():
        platt = LogisticRegression().fit(validation_logits().unsqueeze(1), labels)
        network.output.weight.mul_(platt.coef_.item())
        network.output.bias.mul_(platt.coef_.item()).add_(platt.intercept_.item())
    export(network.cpu(), vocabulary, out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--gamma", type=float, default=Settings.gamma)
    parser.add_argument("--marker-dropout", type=float, default=Settings.marker_dropout)
    parser.add_argument("--epochs", type=int, default=Schedule.epochs)
    options = parser.parse_args()
    with options.examples.open(encoding="utf-8") as lines:
        examples = [Example(**json.loads(line)) for line in lines]
    settings = Settings(gamma=options.gamma, marker_dropout=options.marker_dropout)
    train(examples, settings, Schedule(epochs=options.epochs), options.checkpoint, options.out)


if __name__ == "__main__":
    main()
