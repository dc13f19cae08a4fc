"""Keeps the result of each run of a study, so that the study resumes."""

import json
from collections.abc import Callable
from pathlib import Path


def kept[Result](path: Path, run: Callable[[], Result]) -> Result:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.write_text(json.dumps(run()))
        partial.replace(path)
    result: Result = json.loads(path.read_text())
    return result
