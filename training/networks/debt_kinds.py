"""The kind of a debt comment, by a linear model over its words, from Maldonado's labels."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from debt_examples import Labelled

# The other two, tests and documentation, have too few rows. They are one class, never shown.
KINDS = ("design", "defect", "requirement")
# A kind is shown from the probability at which it is right this often. That leaves room above the
# 80% that is wanted, since projects differ.
ACCURACY = 0.85
LEAST_SHOWN = 100
NEVER = 2.0

Table = NDArray[np.float64]


def distinct_debts(rows: Sequence[Labelled]) -> list[Labelled]:
    """One comment, pasted a hundred times, would otherwise set a threshold."""
    return list({row.sentences: row for row in rows if row.kind}.values())


def classes(rows: Sequence[Labelled]) -> NDArray[np.int64]:
    return np.array([KINDS.index(row.kind) if row.kind in KINDS else len(KINDS) for row in rows])


class KindModel:
    """Each word adds its weights, and the sum is divided by the root of the comment's length."""

    def __init__(self, rows: Sequence[Labelled], vocabulary: list[str]) -> None:
        known = set(vocabulary)
        self.counter = CountVectorizer(
            vocabulary=vocabulary,
            analyzer=lambda row: [
                word if word in known else "<unknown>" for each in row.sentences for word in each
            ],
        )
        self.linear = LogisticRegression(C=3, max_iter=500)
        self.linear.fit(self.features(rows), classes(rows))

    def features(self, rows: Sequence[Labelled]) -> object:
        counts = self.counter.transform(rows)
        return counts.multiply(1 / np.sqrt(np.maximum(1, counts.sum(axis=1)))).tocsr()

    def probabilities(self, rows: Sequence[Labelled]) -> Table:
        return np.asarray(self.linear.predict_proba(self.features(rows)))[:, : len(KINDS)]


def unseen_probabilities(rows: Sequence[Labelled], vocabulary: list[str]) -> Table:
    """For each row, by a model that has not seen its project."""
    table = np.zeros((len(rows), len(KINDS)))
    for project in {row.project for row in rows}:
        held = [row for row in rows if row.project == project]
        model = KindModel([row for row in rows if row.project != project], vocabulary)
        table[[row.project == project for row in rows]] = model.probabilities(held)
    return table


def thresholds(probabilities: Table, truth: NDArray[np.int64]) -> list[float]:
    """None is under a half, so at most one kind is shown."""
    found = []
    for number, own in enumerate(probabilities.T):
        order = np.argsort(-own)
        shown = np.arange(1, len(order) + 1)
        accuracy = np.cumsum(truth[order] == number) / shown
        enough = own[order][(accuracy >= ACCURACY) & (shown >= LEAST_SHOWN)]
        found.append(max(0.5, float(enough.min(initial=NEVER))))
    return found
