"""The paper's particle swarm search, on Guo's projects. Every other command reads its result."""

import argparse
import json
from dataclasses import asdict, astuple
from pathlib import Path

from debt_examples import (
    apart_from,
    build_vocabulary,
    is_outside,
    plain_lessons,
    read_labelled,
    validation_rows,
)
from debt_learner import SEARCHED, Learner, Settings
from runs import kept
from swarm import Point, maximise

EPOCHS = 2


def settings_at(point: Point) -> Settings:
    """A scan's time grows with the filters, so they have a low ceiling."""
    gamma, rate, filters, window = map(float, point)
    return Settings(
        gamma=round(5 * gamma, 1),
        learning_rate=round(10 ** (-3.5 + 1.5 * rate), 4),
        filters=8 * round(2 + 6 * filters),
        widest_window=round(2 + 3 * window),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("--runs", type=Path, required=True, help="where results are kept")
    parser.add_argument("--particles", type=int, default=6)
    parser.add_argument("--iterations", type=int, default=5)
    parser.add_argument("--dimensions", type=int, default=64)
    options = parser.parse_args()

    rows = read_labelled(options.examples)
    validation = validation_rows(rows)
    held = [row for row in rows if not is_outside(row)]
    lessons = apart_from(held, plain_lessons(filter(is_outside, rows)))
    vocabulary = build_vocabulary((lesson.sentences for lesson in lessons), 3)

    def trial(settings: Settings) -> float:
        learner = Learner(vocabulary, options.dimensions, settings)
        learner.learn(lessons, EPOCHS)
        return learner.average_precision(validation)

    def fitness(point: Point) -> float:
        settings = settings_at(point)
        name = "-".join(map(str, ["search", options.dimensions, *astuple(settings)]))
        score = kept(options.runs / f"{name}.json", lambda: trial(settings))
        print(f"{settings}: average precision {score:.4f}", flush=True)
        return score

    best = settings_at(maximise(fitness, 4, options.particles, options.iterations))
    SEARCHED.write_text(json.dumps(asdict(best), indent=2) + "\n")


if __name__ == "__main__":
    main()
