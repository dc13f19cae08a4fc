"""The paper's first study: focal loss against cross entropy, on Maldonado's projects merged."""

import argparse
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import precision_recall_curve, precision_recall_fscore_support, roc_auc_score
from sklearn.model_selection import RepeatedStratifiedKFold, train_test_split

from debt_course import Course
from debt_examples import Labelled, Lesson, build_vocabulary
from debt_learner import Learner, searched_settings
from runs import kept

DIMENSIONS = 300
EPOCHS = 3


def labels(rows: list[Labelled]) -> NDArray[np.bool_]:
    """As Maldonado gave them, uncorrected."""
    return np.array([row.kind is not None for row in rows])


def from_scratch(focal: bool, lessons: list[Lesson]) -> Learner:
    vocabulary = build_vocabulary((lesson.sentences for lesson in lessons), 2)
    learner = Learner(vocabulary, DIMENSIONS, searched_settings())
    learner.learn(lessons, EPOCHS, focal=focal, weighted=focal)
    return learner


def after_first_stage(course: Course, lessons: list[Lesson]) -> Learner:
    learner = course.first_stage()
    learner.learn(lessons, EPOCHS, weighted=False, haste=1 / 3)
    return learner


def fold(
    training: list[Labelled], test: list[Labelled], train: Callable[[list[Lesson]], Learner]
) -> list[float]:
    """Precision, recall and F1 at even odds; the same at a tuned threshold; and AUC."""
    training, tuning = train_test_split(
        training, test_size=0.1, stratify=labels(training), random_state=0
    )
    counts = Counter(zip((row.sentences for row in training), labels(training), strict=True))
    lessons = [Lesson(comment, float(debt), n) for (comment, debt), n in counts.items() if comment]
    learner = train(lessons)

    precision, recall, thresholds = precision_recall_curve(labels(tuning), learner.logits(tuning))
    tuned = thresholds[(precision * recall / (precision + recall + 1e-9))[:-1].argmax()]
    truth, logits = labels(test), learner.logits(test)
    figures = [
        precision_recall_fscore_support(truth, logits >= threshold, average="binary")[:3]
        for threshold in (0, tuned)
    ]
    return [*map(float, np.ravel(figures)), float(roc_auc_score(truth, logits))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("--runs", type=Path, required=True, help="where results are kept")
    parser.add_argument("--repeats", type=int, default=1)
    options = parser.parse_args()

    course = Course(options.examples, options.runs)
    ways = {
        "Cross entropy": partial(from_scratch, False),
        "Weighted focal": partial(from_scratch, True),
        "Focal, after the shipped model's first stage": partial(after_first_stage, course),
    }
    rows = [row for row in course.rows if row.source == "maldonado"]
    folds = RepeatedStratifiedKFold(n_splits=10, n_repeats=options.repeats, random_state=0)
    results: dict[str, list[list[float]]] = {name: [] for name in ways}
    for number, split in enumerate(folds.split(np.zeros(len(rows)), labels(rows))):
        training, test = ([rows[at] for at in part] for part in split)
        for way, (name, train) in enumerate(ways.items()):
            path = options.runs / f"merged-{number}-{way}.json"
            results[name].append(kept(path, partial(fold, training, test, train)))

    print("| Loss | Precision | Recall | F1 | Tuned: precision | Recall | F1 | AUC |")
    for name, own in results.items():
        cells = zip(np.mean(own, axis=0), np.std(own, axis=0), strict=True)
        print(f"| {name} | {' | '.join(f'{mean:.3f} ± {spread:.3f}' for mean, spread in cells)} |")


if __name__ == "__main__":
    main()
