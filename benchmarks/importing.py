"""Scripts in schools' layouts, each imported as Word, PDF and pasted text, and scored against its key."""

import argparse
import json
import re
import shutil
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from playwright.sync_api import sync_playwright

from bedside.authoring.importing import import_source, read_source
from bedside.authoring.review import undecided
from bedside.cases.files import save_case
from bedside.cases.schema import Case
from bedside.engines.runtime import Engines
from bedside.engines.settings import Settings
from bedside.patient.text import fold

FORMS = ("docx", "pdf", "txt")
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# The scorer's own, so that it shares no blind spot with the importer's check.
DENIAL = re.compile(
    r"n't\b|\b(no|not|never|none|nothing|nil|non|neither|nor|without|den(y|ies|ied)|absent|negative|nkda|"
    r"ni|nunca|jamas|nada|nadie|ningun\w*|sin|tampoco|nieg\w+|negad\w+|negativ\w+|ausentes?)\b"
)


def write_forms(pages: list[Path], folder: Path) -> None:
    """Word by LibreOffice. PDF by LibreOffice and Chromium in turn. Text as Chromium copies it."""
    browser = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not (browser and shutil.which("soffice")):
        raise SystemExit("This benchmark needs chromium and soffice on PATH.")
    office = ["soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"]
    as_word = ["--infilter=HTML (StarWriter)", "--convert-to", "docx:MS Word 2007 XML", *pages]
    for command in (as_word, ["--convert-to", "pdf", *(folder / f"{page.stem}.docx" for page in pages[::2])]):
        subprocess.run([*office, *command, "--outdir", folder], check=True, capture_output=True)
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=browser, args=["--disable-background-networking"]).new_page()
        for page in pages:
            tab.goto(page.resolve().as_uri())
            (folder / f"{page.stem}.txt").write_text(tab.inner_text("body"), "utf-8")
            if page not in pages[::2]:
                tab.pdf(
                    path=folder / f"{page.stem}.pdf", margin=dict.fromkeys(("top", "right", "bottom", "left"), "2cm")
                )


def has(pattern: object, text: str) -> bool:
    return bool(re.search(fold(str(pattern)), fold(text)))


def said_in(case: Case) -> list[tuple[str, str]]:
    """All that the patient may say, each with when."""
    hidden = {"asked": "asked", "trust": "trust"}
    return [
        *((fact.wording or fact.text, hidden.get(fact.reveal, "open")) for fact in case.facts),
        *((line, "open") for line in (case.patient.opening, case.patient.occupation, *case.plan.agenda) if line),
        *((rule.say, "rule") for rule in case.rules),
    ]


def verdict(fact: dict[str, Any], said: list[tuple[str, str]]) -> str:
    found = [(line, reveal) for line, reveal in said if all(has(pattern, line) for pattern in fact["has"])]
    if not found:
        return "lost"
    if fact.get("negative") and not any(DENIAL.search(fold(line)) for line, _ in found):
        return "reversed"
    reveals = {reveal for _, reveal in found}
    return "kept" if fact["reveal"] in reveals and (fact["reveal"] == "open" or "open" not in reveals) else "reveal"


def scored(case: Case, key: dict[str, Any]) -> Iterator[tuple[str, str, str]]:
    """Each measure, its outcome, and what it is about."""
    said = said_in(case)
    for fact in key["facts"]:
        yield "facts", verdict(fact, said), fact["means"]
    seen = case.model_dump_json(include={"title", "patient", "door", "facts", "rules", "plan"})
    found = case.model_dump_json(include={"examination", "results"})
    for line in key.get("examiner", ()):
        yield "examiner", "leaked" if has(line, seen) else "a finding" if has(line, found) else "kept", line
    for line in key.get("directions", ()):
        yield "directions", "spoken" if any(has(line, text) for text, _ in said) else "kept", line
    for item, weight in (key.get("checklist") or {}).items():
        right = any(has(item, one.label) and one.weight == weight for one in case.checklist)
        yield "checklist", "kept" if right else "lost", item
    right = fold(key["name"]).split()[-1] in fold(case.patient.name) and case.patient.age == key["age"]
    yield "name and age", "kept" if right else "lost", f"{case.patient.name}, {case.patient.age}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).with_name("documents") / "held_out")
    parser.add_argument("--model", help="reads one form of each script, in turn. The baseline, none, reads all three.")
    parser.add_argument("--out", type=Path, help="a folder for the documents, the cases and each miss")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    pages, totals, misses = sorted(given.folder.glob("*.html")), dict[str, Counter[str]](), list[str]()
    with TemporaryDirectory() as scratch, Engines(Settings.from_environment(given.model)) as engines:
        (folder := (given.out or Path(scratch)).resolve()).mkdir(parents=True, exist_ok=True)
        if not all((folder / f"{page.stem}.{form}").exists() for page in pages for form in FORMS):
            write_forms(pages, folder)
        engines.prepare()
        models = engines.models()
        for number, page in enumerate(pages):
            key, facts = yaml.safe_load(page.with_suffix(".yaml").read_text("utf-8")), []
            runs = [(f"none, {form}", form, replace(models, chat=None)) for form in FORMS]
            for name, form, used in runs + [("model", FORMS[number % 3], models)] * bool(models.chat):
                path, began = folder / f"{page.stem}.{form}", time.monotonic()
                case = import_source(read_source(path.read_bytes(), path.name), used, date(2027, 1, 1)).case
                waiting = len(undecided(case.model_dump(mode="json", exclude_defaults=True), case))
                counts = totals.setdefault(name, Counter())
                counts.update({"seconds": round(time.monotonic() - began), "to decide": waiting})
                counts["most to decide"] = max(counts["most to decide"], waiting)
                save_case(case, folder / f"{path.name}.{name.partition(',')[0]}.yaml")
                for measure, outcome, about in scored(case, key):
                    counts[f"{measure}: {outcome}"] += 1
                    misses += [f"{page.stem} ({name}) {measure}: {outcome}: {about}"] * (outcome != "kept")
                facts += [] if used.chat else [{(fact.text, fact.reveal) for fact in case.facts}]
            same = {"scripts": 1, "scripts alike": facts[0] == facts[1] == facts[2], "facts": len(set.union(*facts))}
            totals.setdefault("three forms", Counter()).update(same | {"facts alike": len(set.intersection(*facts))})
            (folder / "misses.txt").write_text("\n".join(misses), "utf-8")
    print(
        json.dumps(
            {name: dict(sorted(counts.items())) for name, counts in totals.items()}, indent=None if given.json else 1
        )
    )


if __name__ == "__main__":
    main()
