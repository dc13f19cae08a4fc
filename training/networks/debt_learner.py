"""A TextCNN with its vocabulary: how it is taught and asked."""

import json
import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.metrics import average_precision_score
from torch import Tensor

from debt_examples import Comment, Labelled, Lesson
from loop import DEVICE, Schedule, batches_by_length, fit, in_rounds
from textcnn import PADDING, UNKNOWN, Shape, TextCnn, weighted_focal_loss
from word_vectors import pretrained_vectors

SEARCHED = Path(__file__).parent / "debt-settings.json"
BATCH_SIZE = 128
WORD_DROPOUT = 0.05
# The log-odds of a comment with no prose.
NO_PROSE = -20.0


@dataclass(frozen=True)
class Settings:
    """A particle of the paper's swarm."""

    gamma: float
    learning_rate: float
    filters: int
    widest_window: int


def searched_settings() -> Settings:
    return Settings(**json.loads(SEARCHED.read_text()))


def lengths(comment: Comment) -> tuple[int, ...]:
    return (min(len(comment), 3), max(map(len, comment)) // 2)


class Learner:
    def __init__(self, vocabulary: list[str], dimensions: int, settings: Settings) -> None:
        self.settings = settings
        index = {word: position for position, word in enumerate(vocabulary)}
        self.ids = cache(lambda sentence: [index.get(word, UNKNOWN) for word in sentence])
        torch.manual_seed(0)
        shape = Shape(dimensions, settings.filters, settings.widest_window)
        self.network = TextCnn(pretrained_vectors(vocabulary, dimensions), shape).to(DEVICE)

    def read(self, comments: Sequence[Comment]) -> Tensor:
        """A comment is as much debt as its worst sentence, which is how the server reads it."""
        sentences = [self.ids(sentence) for comment in comments for sentence in comment]
        rows = np.zeros((len(sentences), max(map(len, sentences))), np.int64)
        for row, sentence in zip(rows, sentences, strict=True):
            row[: len(sentence)] = sentence
        ids = torch.from_numpy(rows).to(DEVICE)
        if self.network.training:
            forgotten = (torch.rand(ids.shape, device=DEVICE) < WORD_DROPOUT) & (ids != PADDING)
            ids = ids.masked_fill(forgotten, UNKNOWN)
        sizes = torch.tensor([len(comment) for comment in comments], device=DEVICE)
        return torch.segment_reduce(self.network(ids), "max", lengths=sizes)

    def logits(self, rows: Sequence[Labelled]) -> NDArray[np.float64]:
        distinct = [comment for comment in dict.fromkeys(r.sentences for r in rows) if comment]
        found: dict[Comment, float] = {(): NO_PROSE}
        with torch.no_grad():
            for batch in batches_by_length(distinct, BATCH_SIZE, lengths, random.Random(0)):
                found.update(zip(batch, self.read(batch).tolist(), strict=True))
        return np.array([found[row.sentences] for row in rows])

    def average_precision(self, rows: Sequence[Labelled]) -> float:
        return float(average_precision_score([row.debt for row in rows], self.logits(rows)))

    def learn(
        self,
        lessons: Sequence[Lesson],
        epochs: int,
        checkpoint: Path | None = None,
        focal: bool = True,
        weighted: bool = True,
        haste: float = 1,
    ) -> None:
        """With neither `focal` nor `weighted`, it is cross entropy. `haste` scales the rate."""
        # Equation 3: debt weighs as much as the share of the rest.
        alpha = 1 - np.average([e.target for e in lessons], weights=[e.weight for e in lessons])
        alpha, gamma = float(alpha) if weighted else 0.5, self.settings.gamma if focal else 0

        def losses(chance: random.Random) -> Iterator[Tensor]:
            for batch in batches_by_length(
                lessons, BATCH_SIZE, lambda lesson: lengths(lesson.sentences), chance
            ):
                logits = self.read([lesson.sentences for lesson in batch])
                table = [(lesson.target, lesson.weight) for lesson in batch]
                targets, weights = torch.tensor(table, dtype=torch.float, device=DEVICE).T
                loss = weighted_focal_loss(logits, targets, alpha, gamma)
                yield (weights * loss).sum() / BATCH_SIZE

        steps = epochs * math.ceil(len(lessons) / BATCH_SIZE)
        rate = haste * self.settings.learning_rate
        optimiser = torch.optim.Adam(self.network.parameters(), rate, fused=True)
        schedule = Schedule(epochs=epochs, pace=in_rounds(steps))
        fit(self.network, [optimiser], losses, None, schedule, checkpoint)
