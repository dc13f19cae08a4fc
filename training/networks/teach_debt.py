"""Fine-tunes a small pretrained encoder, never on Maldonado's projects, to label mined text."""

import argparse
import json
import math
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score
from sklearn.pipeline import make_pipeline
from torch import Tensor
from torch.nn import functional
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from debt_examples import (
    Comment,
    Lesson,
    apart_from,
    is_outside,
    masked_lessons,
    plain_lessons,
    read_labelled,
    read_mined,
    validation_rows,
)
from loop import DEVICE, Schedule, batches_by_length, fit, in_rounds

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
MOST_WORDS = 48
BATCH_SIZE = 32
# The encoder is slow, so it reads only the likeliest of the clean and of the unlabelled text.
HARD_NEGATIVES, OTHER_NEGATIVES = 5000, 4000
VALIDATION_ROWS = 2500


def text_of(comment: Comment) -> str:
    return " . ".join(" ".join(word.strip("<>") for word in sentence) for sentence in comment)


def size(comment: Comment) -> tuple[int]:
    return (sum(map(len, comment)),)


class Sieve:
    """A linear model over words and pairs of words, to choose what the encoder reads."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, token_pattern=r"\S+")
        self.model = make_pipeline(words, LogisticRegression(C=5, max_iter=300))
        self.model.fit([text_of(e.sentences) for e in lessons], [e.target for e in lessons])

    def likeliest_first(self, comments: Sequence[Comment]) -> list[int]:
        return list(np.argsort(-self.model.decision_function(list(map(text_of, comments)))))


class Teacher:
    def __init__(self) -> None:
        torch.manual_seed(0)
        self.tokenizer = AutoTokenizer.from_pretrained(ENCODER)
        self.network = AutoModelForSequenceClassification.from_pretrained(ENCODER, num_labels=1)
        self.network.get_input_embeddings().requires_grad_(False)

    def read(self, comments: Sequence[Comment]) -> Tensor:
        texts = list(map(text_of, comments))
        inputs = self.tokenizer(
            texts, padding=True, truncation=True, max_length=MOST_WORDS + 8, return_tensors="pt"
        )
        logits: Tensor = self.network(**inputs.to(DEVICE)).logits.squeeze(1)
        return logits

    def probabilities(self, comments: Sequence[Comment]) -> list[float]:
        found: dict[Comment, float] = {}
        with torch.no_grad():
            for batch in batches_by_length(comments, 2 * BATCH_SIZE, size, random.Random(0)):
                found.update(zip(batch, self.read(batch).sigmoid().tolist(), strict=True))
        return [found[comment] for comment in comments]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path, help="taught.json is written there")
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--sentences", type=int, default=50_000, help="how many to label")
    options = parser.parse_args()

    rows = read_labelled(options.examples)
    outside, held = ([r for r in rows if is_outside(r) == side] for side in (True, False))
    lessons = plain_lessons(row for row in outside if not row.marked)
    lessons = apart_from(held, lessons + masked_lessons(outside, 0.3))
    sieve = Sieve(lessons)
    lessons = [lesson for lesson in lessons if size(lesson.sentences) <= (MOST_WORDS,)]
    clean = [lesson for lesson in lessons if not lesson.target]
    clean = [clean[at] for at in sieve.likeliest_first([lesson.sentences for lesson in clean])]
    others = random.Random(0).sample(clean[HARD_NEGATIVES:], OTHER_NEGATIVES)
    lessons = [*(lesson for lesson in lessons if lesson.target), *clean[:HARD_NEGATIVES], *others]

    teacher = Teacher()
    validation = validation_rows(rows)
    order = sieve.likeliest_first([row.sentences for row in validation])

    def losses(chance: random.Random) -> Iterator[Tensor]:
        for batch in batches_by_length(lessons, BATCH_SIZE, lambda e: size(e.sentences), chance):
            table = [(lesson.target, lesson.weight) for lesson in batch]
            targets, weights = torch.tensor(table, dtype=torch.float, device=DEVICE).T
            logits = teacher.read([lesson.sentences for lesson in batch])
            yield functional.binary_cross_entropy_with_logits(logits, targets, weights)

    def validate() -> float:
        scores, read = np.zeros(len(validation)), order[:VALIDATION_ROWS]
        scores[read] = teacher.probabilities([validation[at].sentences for at in read])
        return float(average_precision_score([row.debt for row in validation], scores))

    steps = options.epochs * math.ceil(len(lessons) / BATCH_SIZE)
    optimiser = torch.optim.AdamW(teacher.network.parameters(), 8e-5)
    schedule = Schedule(options.epochs, pace=in_rounds(steps), gradient_limit=1)
    fit(teacher.network, [optimiser], losses, validate, schedule, options.checkpoint)

    mined = [(sentence,) for sentence in read_mined(options.examples, "note", "doc", "marked")]
    chosen = [mined[at] for at in sieve.likeliest_first(mined)[: options.sentences]]
    taught = zip((comment[0] for comment in chosen), teacher.probabilities(chosen), strict=True)
    (options.examples / "taught.json").write_text(json.dumps(list(taught)))


if __name__ == "__main__":
    main()
