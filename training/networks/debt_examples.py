"""Reads what `training/debt/export-examples.ts` writes, and turns it into lessons."""

import gzip
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Sentence = tuple[str, ...]
Comment = tuple[Sentence, ...]


@dataclass(frozen=True)
class Labelled:
    source: str
    project: str
    split: str
    debt: bool
    # Only Maldonado's rows have one, and only those that were debt before they were corrected.
    kind: str | None
    # Whether it has TODO, FIXME, XXX or HACK at all, and whether the server takes one for a marker.
    marker_word: bool
    marked: bool
    sentences: Comment
    masked: Comment


@dataclass(frozen=True)
class Lesson:
    sentences: Comment
    # The probability of debt, which a teacher gives as less than certain.
    target: float
    weight: float = 1


def read_rows(path: Path) -> Iterator[dict[str, Any]]:
    with gzip.open(path) as lines:
        yield from map(json.loads, lines)


def read_labelled(folder: Path) -> list[Labelled]:
    rows = list(read_rows(folder / "labelled.jsonl.gz"))
    for row in rows:
        row.update({key: tuple(map(tuple, row[key])) for key in ("sentences", "masked")})
    return [Labelled(**row) for row in rows]


def read_mined(folder: Path, *sources: str) -> list[Sentence]:
    """Each distinct sentence from these sources."""
    rows = (row for file in sorted(folder.glob("mined/*.gz")) for row in read_rows(file))
    found = (tuple(row["words"]) for row in rows if row["source"] in sources)
    return [sentence for sentence in dict.fromkeys(found) if sentence]


def validation_rows(rows: Iterable[Labelled]) -> list[Labelled]:
    """Markers are found by rule, so a model is chosen on the comments that have none."""
    return [row for row in rows if row.split == "valid" and not row.marker_word]


def is_outside(row: Labelled) -> bool:
    """Whether every model may learn from it: no figure is measured on its project."""
    return row.split == "train" and row.source != "maldonado"


def plain_lessons(rows: Iterable[Labelled]) -> list[Lesson]:
    """The sets disagree about plain TODOs. Candor reports them all, so none is taught as clean."""
    lessons = (
        Lesson(row.sentences, row.debt)
        for row in rows
        if row.sentences and (row.debt or not row.marked)
    )
    return list(dict.fromkeys(lessons))


def masked_lessons(rows: Iterable[Labelled], weight: float) -> list[Lesson]:
    """Debt without its markers, so that a model learns the language around them."""
    comments = dict.fromkeys(row.masked for row in rows if row.debt and row.masked)
    return [Lesson(comment, 1, weight) for comment in comments]


def apart_from(held: Iterable[Labelled], lessons: Iterable[Lesson]) -> list[Lesson]:
    """The lessons that are neither a held-out comment, nor one of its sentences."""
    comments = {comment for row in held for comment in (row.sentences, row.masked)}
    comments |= {(sentence,) for comment in comments for sentence in comment}
    return [lesson for lesson in lessons if lesson.sentences not in comments]


def build_vocabulary(comments: Iterable[Comment], least_count: int) -> list[str]:
    counts = Counter(word for comment in comments for sentence in comment for word in sentence)
    common = [word for word, count in counts.most_common() if count >= least_count]
    return list(dict.fromkeys(["<padding>", "<unknown>", *common]))
