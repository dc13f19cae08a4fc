"""What the shipped debt model is taught: first all that is not Maldonado's, and then his rows."""

import json
import random
from collections.abc import Sequence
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
    read_mined,
)
from debt_learner import Learner, searched_settings

DIMENSIONS = 64
# The model card says what each does.
AIDS = ("masked", "weak", "distilled", "sifted", "gentle", "longer", "even")
SHIPPED_AIDS = ("masked", "distilled", "longer")
MASKED_WEIGHT, WEAK_WEIGHT = 0.2, 0.05
# Mined sentences that are taken as clean. The labelled sets have almost no API prose, which is most
# of a project's comment text. Notes need the teacher, to take out the likeliest debt first.
API_SENTENCES, UNREAD_NOTES = 40_000, 15_000
REHEARSED = 15_000
LEAST_COUNT = 8


class Course:
    def __init__(
        self, examples: Path, rows: list[Labelled], aids: Sequence[str], runs: Path
    ) -> None:
        self.examples, self.rows, self.aids = examples, rows, aids
        self.runs = runs / ("+".join(aids) or "plain")

    def labelled_lessons(self, rows: list[Labelled]) -> list[Lesson]:
        masked = masked_lessons(rows, MASKED_WEIGHT) if "masked" in self.aids else []
        return plain_lessons(rows) + masked

    @cached_property
    def first_lessons(self) -> list[Lesson]:
        taught = {}
        if "distilled" in self.aids:
            pairs = json.loads((self.examples / "taught.json").read_text())
            taught = {tuple(words): probability for words, probability in pairs}
        outside = list(filter(is_outside, self.rows))
        if "sifted" in self.aids:
            # Guo's labellers passed over much debt that has no marker.
            outside = [row for row in outside if row.debt or row.source != "guo"]
        lessons = self.labelled_lessons(outside)
        lessons += [Lesson((sentence,), probability) for sentence, probability in taught.items()]
        for source, count in (("doc", API_SENTENCES), ("note", UNREAD_NOTES if taught else 0)):
            unread = [each for each in read_mined(self.examples, source) if each not in taught]
            lessons += [Lesson((each,), 0) for each in random.Random(0).sample(unread, count)]
        if "weak" in self.aids:
            lessons += [Lesson((s,), 1, WEAK_WEIGHT) for s in read_mined(self.examples, "marked")]
        return apart_from((row for row in self.rows if not is_outside(row)), lessons)

    @cached_property
    def vocabulary(self) -> list[str]:
        mined = tuple(read_mined(self.examples, "note", "marked"))
        return build_vocabulary([mined, *(e.sentences for e in self.first_lessons)], LEAST_COUNT)

    def first_stage(self) -> Learner:
        """Every fold shares it."""
        learner = Learner(self.vocabulary, DIMENSIONS, searched_settings())
        self.runs.mkdir(parents=True, exist_ok=True)
        is_gentle = "gentle" in self.aids
        learner.network.embedding.requires_grad_(not is_gentle)
        learner.learn(
            self.first_lessons,
            epochs=2,
            checkpoint=self.runs / "first.pt",
            weighted="even" not in self.aids,
            haste=0.3 if is_gentle else 1,
        )
        learner.network.embedding.requires_grad_(True)
        return learner

    def learner(self, without: str | None = None) -> Learner:
        """The second stage rehearses the first, which would otherwise be forgotten."""
        held = [row for row in self.rows if row.project == without or row.split != "train"]
        own = [row for row in self.rows if row.source == "maldonado" and row.project != without]
        rehearsed = random.Random(0).sample(self.first_lessons, REHEARSED)
        learner = self.first_stage()
        learner.learn(
            apart_from(held, self.labelled_lessons(own)) + rehearsed,
            epochs=2 if "longer" in self.aids else 1,
            weighted="even" not in self.aids,
            haste=1 / 3,
        )
        return learner
