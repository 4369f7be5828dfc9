"""The study's words, in a folder for each language."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

LANGUAGES = ("en", "es")

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every scalar is text, so `no` stays a word


@cache
def words_for(language: str, topic: str) -> Any:
    """`language` may be a browser's, such as es-mx. One that Bedside lacks gets English."""
    folder = language[:2] if language[:2] in LANGUAGES else "en"
    return yaml.load(files(__package__).joinpath(folder, f"{topic}.yaml").read_text("utf-8"), _LOADER)
