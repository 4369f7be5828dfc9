"""Bedside as a package, installed in a new environment and run far from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from urllib.parse import urljoin

import httpx2
import pytest
from uv import find_uv_bin

from tests.install.project import ROOT

pytestmark = pytest.mark.install
PINNED = ["--constraint", ROOT / "requirements/runtime.txt", "--build-constraint", ROOT / "requirements/runtime.txt"]
from_the_wheel = pytest.mark.parametrize("bedside", ["wheel"], indirect=True)  # from git, pip builds the same one


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=900, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as a repository of its own, so that changes are tested before they are committed."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / "src", folder / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", ".gitattributes"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Test"]):
        run(*git, *step)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(find_uv_bin(), "build", "--python", sys.executable, "--out-dir", folder, repository)  # by way of the sdist
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module", params=["wheel", "git"])
def bedside(request, repository, wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    package = wheel if request.param == "wheel" else f"git+{repository.as_uri()}"
    run(find_uv_bin(), "venv", "--python", sys.executable, folder)
    run(find_uv_bin(), "pip", "install", "--python", folder, *PINNED, package, cwd=folder)
    return shutil.which("bedside", path=folder / ("Scripts" if os.name == "nt" else "bin"))


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.startswith(("BEDSIDE_", "DJANGO_", "PYTHON")) and name != "BEDSIDE_CACHE":
            monkeypatch.delenv(name)
    monkeypatch.setenv("BEDSIDE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    monkeypatch.chdir(tmp_path)


def test_the_wheel_holds_every_source_and_data_file_and_the_licence(repository, wheel):
    files = [path.relative_to(repository / "src") for path in (repository / "src").rglob("*") if path.is_file()]
    wanted = {path.as_posix() for path in files if not any(part.startswith((".", "__pyc")) for part in path.parts)}
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    assert {
        "bedside/cases/library/diabetes.yaml",
        "bedside/engines/chat/patient.gguf",
        "bedside/engines/chat/smollm3.jinja",
        "bedside/engines/reader/scripts.npz",
        "bedside/engines/reader/turns.npz",
        "bedside/patient/prompts/es/speaking.yaml",
    } <= wanted
    assert {name for name in names if ".dist-info/" not in name} == wanted
    assert any(name.endswith("/LICENSE") for name in names)


def test_it_lists_the_shipped_cases(bedside):
    listed = run(bedside, "case", "list").split()
    assert {path.stem for path in (ROOT / "src/bedside/cases/library").glob("*.yaml")} <= set(listed)


@pytest.mark.real_model
@from_the_wheel
@pytest.mark.parametrize(
    ("case", "question"), [("diabetes", "What brings you in today?"), ("joint-pain-es", "¿Qué le trae por aquí?")]
)
def test_the_patient_answers_with_no_chat_model(bedside, tmp_path, case, question):
    (tmp_path / "questions.txt").write_text(question, "utf-8")
    turn = json.loads(run(bedside, "ask", case, "--questions", "questions.txt", "--json", "--model", "none"))
    assert (turn["question"], turn["wording"]) == (question, "case")
    assert turn["answer"]
    assert turn["facts"]


@pytest.mark.real_model
@from_the_wheel
def test_the_first_page_is_served_with_its_static_files(bedside):
    command = [bedside, "serve", "--no-browser", "--port", "0", "--model", "none"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with httpx2.Client(trust_env=False, timeout=120, follow_redirects=True) as client:
                page = client.get(address).raise_for_status().text
                assets = re.findall(r'(?:href|src)="([^"]+\.(?:css|js|svg))"', page)
                assert any(asset.endswith(".css") for asset in assets)
                for asset in assets:
                    assert client.get(urljoin(address, asset)).raise_for_status().content
        finally:
            server.terminate()
