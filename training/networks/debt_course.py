"""What the shipped debt model is taught: first all that is not Maldonado's, and then his rows."""

import json
import random
from functools import cached_property
from pathlib import Path

from debt_examples import (
    Labelled,
    Lesson,
    apart_from,
    build_vocabulary,
    is_outside,
    masked_lessons,
    plain_lessons,
    read_labelled,
    read_mined,
)
from debt_learner import Learner, searched_settings

DIMENSIONS = 64
MASKED_WEIGHT = 0.2
# Mined sentences that are taken as clean. The labelled sets have almost no API prose, which is most
# of a project's comment text. Notes need the teacher, to take out the likeliest debt first.
API_SENTENCES, UNREAD_NOTES = 40_000, 15_000
REHEARSED = 15_000
LEAST_COUNT = 8


def labelled_lessons(rows: list[Labelled]) -> list[Lesson]:
    return plain_lessons(rows) + masked_lessons(rows, MASKED_WEIGHT)


class Course:
    def __init__(self, examples: Path, runs: Path) -> None:
        self.examples, self.runs = examples, runs
        self.rows = read_labelled(examples)

    @cached_property
    def first_lessons(self) -> list[Lesson]:
        pairs = json.loads((self.examples / "taught.json").read_text())
        taught = {tuple(words): probability for words, probability in pairs}
        lessons = labelled_lessons(list(filter(is_outside, self.rows)))
        lessons += [Lesson((sentence,), probability) for sentence, probability in taught.items()]
        for source, count in (("doc", API_SENTENCES), ("note", UNREAD_NOTES)):
            unread = [each for each in read_mined(self.examples, source) if each not in taught]
            lessons += [Lesson((each,), 0) for each in random.Random(0).sample(unread, count)]
        return apart_from((row for row in self.rows if not is_outside(row)), lessons)

    @cached_property
    def vocabulary(self) -> list[str]:
        mined = tuple(read_mined(self.examples, "note", "marked"))
        return build_vocabulary([mined, *(e.sentences for e in self.first_lessons)], LEAST_COUNT)

    def first_stage(self) -> Learner:
        """Every fold shares it."""
        learner = Learner(self.vocabulary, DIMENSIONS, searched_settings())
        self.runs.mkdir(parents=True, exist_ok=True)
        learner.learn(self.first_lessons, epochs=2, checkpoint=self.runs / "first.pt")
        return learner

    def learner(self, without: str | None = None) -> Learner:
        """The second stage rehearses the first, which would otherwise be forgotten."""
        held = [row for row in self.rows if row.project == without or row.split != "train"]
        own = [row for row in self.rows if row.source == "maldonado" and row.project != without]
        rehearsed = random.Random(0).sample(self.first_lessons, REHEARSED)
        learner = self.first_stage()
        learner.learn(apart_from(held, labelled_lessons(own)) + rehearsed, epochs=2, haste=1 / 3)
        return learner
