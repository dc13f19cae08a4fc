"""Trains HatCUP on the examples that `training/hatcup/export-examples.ts` writes."""

import argparse
import json
import math
import random
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor

from export_hatcup import export
from hatcup import PADDING, HatCup, Shape
from hatcup_examples import Example, collate, read_examples
from loop import Schedule, batches_by_length, fit, in_rounds
from muon import Muon

VALIDATION_EXAMPLES = 4000
# Longer edit sequences are mostly new prose, slow to learn and seldom hit.
LONGEST_EDIT = 32


def by_optimiser(network: HatCup) -> tuple[list[Tensor], list[Tensor]]:
    """The matrices for Muon, and the rest: vectors, and tables with a row for each token."""
    matrices: list[Tensor] = []
    others: list[Tensor] = []
    for name, weights in network.named_parameters():
        is_table = name.startswith(("embedding.", "write."))
        (matrices if weights.ndim == 2 and not is_table else others).append(weights)
    return matrices, others


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--rounds", type=int, default=3, help="at most")
    parser.add_argument("--epochs", type=int, default=5, help="in a round")
    parser.add_argument("--batch-size", type=int, default=64)
    parser.add_argument("--learning-rate", type=float, default=3e-3)
    parser.add_argument("--matrix-rate", type=float, default=5e-3, help="Muon's learning rate")
    parser.add_argument("--dropout", type=float, default=Shape.dropout)
    parser.add_argument("--width", type=int, default=Shape.encoder, help="of an encoder's state")
    parser.add_argument("--limit", type=int, help="train on a sample of this many examples")
    parser.add_argument("--no-syntax", action="store_true", help="ablate the syntax encoder")
    parser.add_argument("--target", choices=["edits", "whole"], default="edits")
    options = parser.parse_args()

    def sample(name: str, limit: int | None) -> list[Example]:
        examples = read_examples(options.examples / name, LONGEST_EDIT)
        return random.Random(0).sample(examples, min(len(examples), limit or len(examples)))

    training = sample("train.jsonl", options.limit)
    validation = sample("valid.jsonl", VALIDATION_EXAMPLES)
    vocabulary = json.loads((options.examples / "vocabulary.json").read_text(encoding="utf-8"))
    steps = options.epochs * math.ceil(len(training) / options.batch_size)
    # While the rate is high, an epoch without gain says little. A round without gain ends the run.
    schedule = Schedule(
        epochs=options.rounds * options.epochs,
        patience=options.epochs,
        pace=in_rounds(steps),
        gradient_limit=5,
    )
    torch.manual_seed(schedule.seed)
    network = HatCup(
        Shape(
            len(vocabulary["tokens"]),
            vocabulary["written"],
            embedding=options.width,
            encoder=options.width,
            decoder=2 * options.width,
            dropout=options.dropout,
            syntax=not options.no_syntax,
        )
    )

    def lengths(example: Example) -> tuple[int, ...]:
        return (
            len(example[options.target]) // 8,
            len(example["comment"]) // 12,
            len(example["code"]),
        )

    def scored(examples: list[Example], chance: random.Random) -> Iterator[Tensor]:
        for batch in batches_by_length(examples, options.batch_size, lengths, chance):
            inputs, target = collate(batch, options.target)
            yield network(inputs, target)

    def losses(chance: random.Random) -> Iterator[Tensor]:
        # A fixed divisor, since a batch's examples are all long or all short.
        return (-each.sum() / (10 * options.batch_size) for each in scored(training, chance))

    def validate() -> float:
        """The mean log-probability of a target token: the paper's perplexity, upside down."""
        total = sum(float(each.sum()) for each in scored(validation, random.Random(0)))
        return total / sum(int((e[options.target] != PADDING).sum()) for e in validation)

    matrices, others = by_optimiser(network)
    optimisers = [
        Muon(matrices, options.matrix_rate),
        torch.optim.Adam(others, options.learning_rate, fused=True),
    ]
    fit(network, optimisers, losses, validate, schedule, options.checkpoint)
    export(network.cpu(), vocabulary, options.out)


if __name__ == "__main__":
    main()
