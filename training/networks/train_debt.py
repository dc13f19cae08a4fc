"""Trains the shipped debt model, and calibrates it by what its course does on unseen projects."""

import argparse
from pathlib import Path

import numpy as np
import torch

from debt_course import Course
from debt_folds import folds_of
from debt_kinds import KindModel, classes, distinct_debts, thresholds, unseen_probabilities
from export_debt import Sorter, export


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("--runs", type=Path, required=True, help="where results are kept")
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()

    course = Course(options.examples, options.runs)
    folds = folds_of(course)
    network = course.learner().network.cpu()
    slope, intercept = folds.calibration(np.ones_like(folds.debt))
    with torch.no_grad():
        network.output.weight.mul_(slope)
        network.output.bias.mul_(slope).add_(intercept)

    vocabulary, debts = course.vocabulary, distinct_debts(course.rows)
    least = thresholds(unseen_probabilities(debts, vocabulary), classes(debts))
    export(network, Sorter(KindModel(debts, vocabulary), least), vocabulary, options.out)


if __name__ == "__main__":
    main()
