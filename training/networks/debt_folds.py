"""What a course answers for each of Maldonado's projects when it has not seen that project."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score

from debt_course import Course
from runs import kept

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Folds:
    """A row for each comment. A mask picks the rows that a choice may be made on."""

    project: NDArray[np.str_]
    debt: Mask
    uncorrected: Mask
    marked: Mask
    unmarked: Mask
    logits: NDArray[np.float64]

    def average_precision(self) -> float:
        """Markers are found by rule, so a model is scored on the comments that have none."""
        own = self.unmarked
        return float(average_precision_score(self.debt[own], self.logits[own]))

    def calibration(self, mask: Mask) -> tuple[float, float]:
        """Platt's slope and intercept. The loss weighs debt up, so a logit is no log-odds."""
        own = mask & ~self.marked
        platt = LogisticRegression().fit(self.logits[own, None], self.debt[own])
        return platt.coef_.item(), platt.intercept_.item()


def folds_of(course: Course) -> Folds:
    rows = sorted((r for r in course.rows if r.source == "maldonado"), key=lambda r: r.project)

    def logits(project: str) -> list[float]:
        own = [row for row in rows if row.project == project]
        return list(map(float, course.learner(without=project).logits(own)))

    projects = np.array([row.project for row in rows])
    found = [kept(course.runs / f"{p}.json", partial(logits, p)) for p in np.unique(projects)]
    return Folds(
        projects,
        np.array([row.debt for row in rows]),
        np.array([row.kind is not None for row in rows]),
        np.array([row.marked for row in rows]),
        np.array([not row.marker_word for row in rows]),
        np.concatenate(found),
    )
