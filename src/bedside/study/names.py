"""A student's names, replaced with their pseudonym."""

import re
from collections.abc import Iterable


def given(said: Iterable[str], language: str = "en") -> list[str]:
    """The names by which a student introduces themselves, in all that they `said` in one conversation."""
    cue = re.compile(r"(?i:my name is|me llamo) (\w+)")
    return [name for text in said for name in cue.findall(text)]


def replace(text: str, names: Iterable[str], pseudonym: str, language: str = "en", keep: Iterable[str] = ()) -> str:
    """`names` are the account's and those from `given`. `keep` holds the patient's and the carer's."""
    parts = {part for name in (*names, *given([text], language)) for part in re.findall(r"\w{2,}", name)}
    for part in parts:
        text = re.sub(rf"(?i)\b{re.escape(part)}\b", pseudonym, text)
    return text
