"""Fits the detector or the ranker to what `training/stale/export-examples.ts` writes."""

import argparse
import gzip
import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import lightgbm as lgb
import numpy as np
import onnx
from numpy.typing import NDArray
from onnxmltools import convert_lightgbm
from onnxmltools.convert.common.data_types import FloatTensorType
from sklearn.feature_extraction import DictVectorizer
from sklearn.metrics import average_precision_score

from model_files import write_data

# A feature that fewer repositories have tells them apart, and teaches nothing about others.
LEAST_REPOSITORIES = 8
REFERENCE_ROWS = 5
SETTINGS = {
    "objective": "binary",
    "min_data_in_leaf": 60,
    "feature_fraction": 0.3,
    "lambda_l2": 20,
    "max_bin": 63,
    "seed": 1,
    "deterministic": True,
    "force_col_wise": True,
    "verbosity": -1,
}


@dataclass(frozen=True)
class Size:
    features: int
    leaves: int
    learning_rate: float


# Each did better on its own validation set than the other's size.
SIZES = {"detector": Size(800, 63, 0.06), "ranker": Size(400, 31, 0.04)}


@dataclass(frozen=True)
class Examples:
    features: list[dict[str, float]]
    labels: NDArray[np.bool_]
    weights: NDArray[np.float64]
    groups: list[str]
    # For each feature, the number of repositories that have it.
    spread: Counter[str]


def read_examples(folder: Path) -> Examples:
    rows, spread = [], Counter[str]()
    for file in sorted(folder.glob("*.jsonl.gz")):
        with gzip.open(file) as lines:
            own = [json.loads(line) for line in lines]
        spread.update({name for row in own for name in row["features"]})
        rows += own
    return Examples(
        [row["features"] for row in rows],
        np.array([row["label"] for row in rows]),
        np.array([row["weight"] for row in rows], dtype=np.float64),
        [row["group"] for row in rows],
        spread,
    )


def fit(training: Examples, validation: Examples, names: list[str], size: Size) -> lgb.Booster:
    """The columns are the sorted names. Stops where the validation loss does."""
    matrix = DictVectorizer(dtype=np.float32).fit([dict.fromkeys(names, 1)]).transform
    fitted = lgb.Dataset(matrix(training.features), training.labels, weight=training.weights)
    held = matrix(validation.features)
    trees = lgb.train(
        {**SETTINGS, "num_leaves": size.leaves, "learning_rate": size.learning_rate},
        fitted,
        num_boost_round=1500,
        valid_sets=[fitted.create_valid(held, validation.labels, weight=validation.weights)],
        callbacks=[lgb.early_stopping(50, verbose=False)],
    )
    scores = np.asarray(trees.predict(held))
    precision = average_precision_score(validation.labels, scores, sample_weight=validation.weights)
    first = {validation.groups[at]: validation.labels[at] for at in np.argsort(scores)}
    print(
        f"{len(names)} features, {trees.best_iteration} trees: average precision {precision:.4f}; "
        f"the best of a group is positive in {sum(first.values())} of {len(first)}"
    )
    return trees


def export(trees: lgb.Booster, names: list[str], out: Path) -> None:
    """The reference rows are made up: real ones would quote the words of mined comments."""
    out.mkdir(parents=True, exist_ok=True)
    inputs = [("features", FloatTensorType([None, len(names)]))]
    onnx.save(convert_lightgbm(trees, "trees", inputs, zipmap=False), out / "trees.onnx")
    dense = np.random.default_rng(0).poisson(0.3, (REFERENCE_ROWS, len(names))).astype(np.float32)
    rows = [{names[at]: float(row[at]) for at in np.flatnonzero(row)} for row in dense]
    write_data(out, names, {"rows": rows, "probabilities": list(trees.predict(dense))})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=SIZES)
    parser.add_argument("examples", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()

    size = SIZES[options.model]
    training, validation = (read_examples(options.examples / s) for s in ("train", "valid"))
    names = sorted(name for name, count in training.spread.items() if count >= LEAST_REPOSITORIES)
    gains = fit(training, validation, names, size).feature_importance("gain")
    names = sorted(names[at] for at in np.argsort(-gains)[: size.features])
    export(fit(training, validation, names, size), names, options.out)


if __name__ == "__main__":
    main()
