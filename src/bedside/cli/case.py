"""`bedside case`: list, check and import cases."""

from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bedside.cases.files import read_bytes, save_case
from bedside.cases.library import find_case, shipped
from bedside.cases.schema import Case

if TYPE_CHECKING:
    from bedside.authoring.importing import Source
    from bedside.authoring.script import Outcome
    from bedside.engines.settings import Settings

app = typer.Typer(help="List, check and import cases.", no_args_is_help=True)


@app.command("list")
def list_cases() -> None:
    """List the cases that come with Bedside."""
    cases = shipped()
    width = max(map(len, cases))
    for id_, case in cases.items():
        status = case.review.status.replace("_", "-")
        typer.echo(f"{id_:{width}}  {case.language}  {case.title or case.patient.name} ({status})")


@app.command()
def check(case: Annotated[str, typer.Argument(help="A case file, or the id of a shipped case.")]) -> None:
    """Sum a case up, put the standard history questions to it, and list what a teacher should settle."""
    from bedside.authoring.checker import findings_of
    from bedside.engines.runtime import Engines
    from bedside.engines.settings import Settings

    found = find_case(case)
    typer.echo(_summary(found))
    with Engines(Settings.from_environment("none")) as engines:
        engines.prepare_embedder()
        findings = findings_of(found, engines.models().reader)
    for heading, matters in (("To settle", True), ("Worth a look", False)):
        lines = [f"  {finding.line(found)}" for finding in findings if finding.matters == matters]
        typer.echo("\n".join([f"\n{heading}: {len(lines) or 'nothing'}", *lines]))


@app.command("import")
def import_case(
    file: Annotated[Path, typer.Argument(help="A script (.docx, PDF, Markdown or text), or an AgentClinic case.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The case file to write.")],
    model: Annotated[str | None, typer.Option(help="The model that words the facts, or 'none'.")] = None,
) -> None:
    """Turn a teacher's script into a case."""
    from bedside.authoring.checker import check_case
    from bedside.authoring.documents.limits import MOST_BYTES
    from bedside.authoring.importing import read_source
    from bedside.authoring.script import Outcome
    from bedside.engines.settings import Settings

    settings = Settings.from_environment(model)
    data = read_bytes(file, MOST_BYTES)
    if output.exists() and output.samefile(file):
        raise typer.BadParameter("the case would overwrite its script. Choose another file.", param_hint="--output")
    source = read_source(data, str(file))
    outcome = Outcome(source.case) if source.case else _read(source, output, settings)
    save_case(outcome.case, output)
    _warn([*outcome.warnings, *check_case(outcome.case)])
    typer.echo(f"{_summary(outcome.case)}\nWritten to {output}")


def _read(source: "Source", output: Path, settings: "Settings") -> "Outcome":
    from bedside.authoring.importing import import_source
    from bedside.engines.runtime import Engines, SetupError
    from bedside.engines.status import Bars
    from bedside.patient.models import ModelError

    today = datetime.now().astimezone().date()
    with Engines(settings) as engines, closing(Bars()) as bars:
        engines.prepare_embedder()
        plain = import_source(source, engines.models(), today)
        if settings.source == "none":
            return plain
        # Saved before the slow step, so that a bad path shows at once and an interruption loses nothing.
        save_case(plain.case, output)
        try:
            engines.prepare()
            return import_source(
                source,
                engines.models(),
                today,
                lambda done, lines: bars.report("starting", "Reading the script", done / lines),
            )
        except (ModelError, SetupError) as error:
            _warn([f"the model failed, so the case is written without it: {error}"])
            return plain


def _summary(case: Case) -> str:
    patient, marks = case.patient, Counter(fact.reveal for fact in case.facts)
    age = patient.age if patient.age_months is None else f"{patient.age_months} months"
    parts = {"Rules": case.rules, "Findings": case.examination, "Results": case.results, "Checklist": case.checklist}
    return "\n".join(
        [
            f"Patient: {patient.name}, {age} ({case.language})",
            f"Facts: {len(case.facts)} ({', '.join(f'{count} {mark}' for mark, count in marks.most_common())})",
            ". ".join(f"{name}: {len(part)}" for name, part in parts.items()),
            f"Diagnosis: {case.key.diagnosis or 'none given'}",
        ]
    )


def _warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        typer.echo(f"Warning: {warning}", err=True)
