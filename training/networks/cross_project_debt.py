"""Leaves each of Maldonado's projects out in turn. Every choice for one is made on the others."""

import argparse
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import f1_score, precision_recall_curve

from debt_course import Course
from debt_examples import Labelled
from debt_folds import Folds, Mask, folds_of
from debt_kinds import KINDS, classes, distinct_debts, thresholds, unseen_probabilities

WANTED_PRECISION = 0.7


def ratio(part: Mask, whole: Mask) -> str:
    hits, count = int((part & whole).sum()), int(whole.sum())
    return f"{hits / max(1, count):.3f} ({hits}/{count})"


def thresholds_on(folds: Folds, chances: NDArray[np.float64], mask: Mask) -> list[float]:
    """For the best F1 by the original labels, then by the corrected; and for a precision."""
    found = []
    for truth in (folds.uncorrected, folds.debt):
        scores = np.where(folds.marked, 1, chances)[mask]
        precision, recall, cuts = precision_recall_curve(truth[mask], scores)
        found.append(cuts[(precision * recall / (precision + recall + 1e-9))[:-1].argmax()])
    own = mask & folds.unmarked
    precision, _, cuts = precision_recall_curve(folds.debt[own], chances[own])
    return [*found, cuts[precision[:-1] >= WANTED_PRECISION].min(initial=1)]


def report(folds: Folds) -> None:
    chances = np.zeros(len(folds.debt))
    flagged = np.zeros((3, len(folds.debt)), bool)
    projects = [folds.project == name for name in np.unique(folds.project)]
    for own in projects:
        slope, intercept = folds.calibration(~own)
        calibrated = 1 / (1 + np.exp(-slope * folds.logits - intercept))
        chances[own] = calibrated[own]
        for row, threshold in zip(flagged, thresholds_on(folds, calibrated, ~own), strict=True):
            row[own] = (folds.marked | (calibrated >= threshold))[own]

    print(f"Average precision on unmarked comments: {folds.average_precision():.3f}")
    truths = {"original": folds.uncorrected, "corrected": folds.debt}
    for (name, truth), row in zip(truths.items(), flagged, strict=False):
        scores = [f1_score(truth[own], row[own]) for own in projects]
        print(f"F1, {name} labels: {np.mean(scores):.3f}, {min(scores):.2f} to {max(scores):.2f}")
    hits, debt = flagged[2] & folds.unmarked, folds.debt & folds.unmarked
    print(f"Unmarked: precision {ratio(debt, hits)}, recall {ratio(hits, debt)}")
    for least in (0.1, 0.3, 0.5, 0.7, 0.9):
        band = ~folds.marked & (chances >= least) & (chances < least + 0.2)
        print(f"Debt among those given {least} or a little more: {ratio(folds.debt, band)}")


def report_kinds(rows: list[Labelled], vocabulary: list[str]) -> None:
    probabilities, truth = unseen_probabilities(rows, vocabulary), classes(rows)
    projects = np.array([row.project for row in rows])
    shown = np.zeros(probabilities.shape, bool)
    for own in (projects == name for name in np.unique(projects)):
        shown[own] = probabilities[own] >= thresholds(probabilities[~own], truth[~own])
    print(f"\n## Kinds, shown for {ratio(shown.any(axis=1), truth >= 0)}\n")
    for number, name in enumerate(KINDS):
        print(f"Shown as {name}, and right: {ratio(truth == number, shown[:, number])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("--runs", type=Path, required=True, help="where results are kept")
    options = parser.parse_args()

    course = Course(options.examples, options.runs)
    report(folds_of(course))
    report_kinds(distinct_debts(course.rows), course.vocabulary)


if __name__ == "__main__":
    main()
