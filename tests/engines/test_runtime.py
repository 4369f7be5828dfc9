import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from typer.testing import CliRunner

from bedside.cli.models import app
from bedside.engines.chat.probe import probe
from bedside.engines.embedding.cached import CachedEmbedder
from bedside.engines.embedding.endpoint import EndpointEmbedder
from bedside.engines.errors import SetupError
from bedside.engines.interview import LocalInterview
from bedside.engines.runtime import Engines
from bedside.engines.settings import EARLIER_MODEL, JUDGE, Settings, SettingsError
from bedside.engines.weights.store import EMBEDDER_FILES, JUDGE_FILES
from bedside.patient.models import Message, ModelError, Prompt
from tests.characters import CharacterEmbedder
from tests.engines.loopback import refusal, says
from tests.support import ask, case_of


def provider(body):
    if "input" not in body:
        return says("Hello.")
    if not all(body["input"]) or len(body["input"]) > 2048:
        return refusal(400, "Bad input.")
    rows = [{"index": index, "embedding": [len(text), 1.0]} for index, text in enumerate(body["input"])]
    return 200, {"data": rows[::-1]}, {}


@pytest.fixture
def at_endpoint(endpoint, hub, monkeypatch):
    endpoint.replies = [provider]
    for name, value in {"BASE_URL": endpoint.url, "MODEL": "model", "EMBEDDING_MODEL": "vectors"}.items():
        monkeypatch.setenv(f"BEDSIDE_{name}", value)
    return Settings.from_environment()


@pytest.mark.parametrize(
    ("model", "environment", "cause"),
    [
        ("llama3", {}, "BEDSIDE_BASE_URL"),
        ("../..", {}, "hub name"),
        ("missing.gguf", {}, "missing.gguf"),
        (None, {"BASE_URL": "http://localhost:1/v1"}, "--model"),
        ("m", {"BASE_URL": "localhost:1"}, "BEDSIDE_BASE_URL"),
        ("m", {"BASE_URL": "http://localhost:port"}, "BEDSIDE_BASE_URL"),
        ("none", {"API_KEY": "two\nlines"}, "BEDSIDE_API_KEY"),
        ("none", {"EMBEDDING_MODEL": "m"}, "BEDSIDE_BASE_URL"),
        ("none", {"THREADS": "0"}, "BEDSIDE_THREADS"),
        ("none", {"MODEL_SLOTS": "0"}, "BEDSIDE_MODEL_SLOTS"),
        ("none", {"MOST_WAIT": "soon"}, "BEDSIDE_MOST_WAIT"),
        ("none", {"HOME": __file__}, "BEDSIDE_HOME"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, model, environment, cause):
    for name, value in environment.items():
        monkeypatch.setenv(f"BEDSIDE_{name}", value)
    with pytest.raises(SettingsError, match=cause):
        Settings.from_environment(model)


def test_settings_know_the_models_languages_and_whether_questions_leave_the_machine(tmp_path):
    assert Settings.from_environment(EARLIER_MODEL).languages == ("en",)
    assert Settings.from_environment().languages == ("en", "es")
    assert not Settings(tmp_path, tmp_path, "m", "http://[::1]:1/v1").remote
    assert Settings(tmp_path, tmp_path, "m", "https://models.invalid/v1").remote
    assert Settings(tmp_path, tmp_path, "none", "https://models.invalid/v1", embedding_model="e").remote


def test_with_no_embedder_nothing_is_answered_and_the_status_says_why(hub):
    with Engines(Settings.from_environment("none")) as engines:
        with pytest.raises(SetupError):
            engines.prepare()
        assert (engines.status().state, engines.status().understands) == ("failed", False)
        assert "HTTP 404" in engines.status().error
        with pytest.raises(SetupError, match="HTTP 404"):
            engines.models()


@pytest.mark.parametrize("embedding_model", ["", "vectors"], ids=["as the embedder", "as the reader alone"])
def test_a_damaged_embedder_is_explained(at_endpoint, hub, embedding_model):
    hub.files = dict.fromkeys(EMBEDDER_FILES, b"{}")
    with Engines(replace(at_endpoint, embedding_model=embedding_model)) as engines:
        with pytest.raises(SetupError, match=r"damaged.*Delete"):
            engines.prepare()
        assert not engines.status().understands
        assert engines.chat().name == "model"


def test_a_worker_follows_the_set_up(at_endpoint, monkeypatch):
    with Engines(at_endpoint) as engines:
        for name, value in engines.environment().items():
            monkeypatch.setenv(name, value)
        worker = Engines.attach()
        assert (worker.status().state, worker.status().understands, worker.chat()) == ("starting", False, None)
        engines.prepare()
        assert worker.status() == engines.status()
        assert list(worker.models().chat.stream(Prompt((Message("user", "Hi"),), 5))) == ["Hello."]
        worker.models().ratings.put("I smoke.", "7")
        assert engines.models().ratings.get(["I smoke.", "I ski."]) == {"I smoke.": "7"}
        assert engines.models().wordings.get(["I smoke."]) == {}


@pytest.mark.parametrize("model", ["model", "none"])
def test_with_an_endpoints_embedder_and_no_local_one_the_patient_still_answers(at_endpoint, endpoint, model):
    def knows_two_subjects(body):
        if "input" not in body:
            return says("I smoke a pipe.")
        rows = [[float("smoke" in text), float("knee" in text), 0.1] for text in body["input"]]
        return 200, {"data": [{"index": index, "embedding": row} for index, row in enumerate(rows)]}, {}

    endpoint.replies = [knows_two_subjects]
    with Engines(replace(at_endpoint, model=model)) as engines:
        engines.prepare()
        patient = LocalInterview(
            case_of("My knee hurts.", "I smoke a pipe."), engines.models(), doctor="Dr. White"
        ).patient
        turn = ask(patient, "Do you smoke?")
    assert (turn.answer, turn.facts) == ("I smoke a pipe.", ("f2",))
    assert turn.wording == ("case" if model == "none" else "model")


@pytest.mark.parametrize(
    ("owner", "reported", "told", "slots", "needs_priority"),
    [
        ("llamacpp", {"total_slots": 2}, None, 2, True),
        ("llamacpp", {"total_slots": 16}, None, 16, False),
        ("llamacpp", {}, None, 1, True),
        ("llamacpp", {"total_slots": 16}, 8, 8, False),
        ("library", {}, None, 1, True),
        ("vllm", {}, None, 64, False),
        ("someone", {}, None, 64, True),
        ("someone", {}, 8, 8, False),
    ],
)
def test_an_endpoints_slots_are_what_it_reports_unless_they_are_set(
    at_endpoint, endpoint, owner, reported, told, slots, needs_priority
):
    endpoint.owner, endpoint.properties = owner, reported
    found = probe(replace(at_endpoint, base_url=f"{endpoint.url}/v1", slots=told))
    assert (found.slots, found.needs_priority) == (slots, needs_priority)


@pytest.mark.parametrize(
    ("owner", "reported", "told", "tokens"),
    [
        ("llamacpp", {"total_slots": 2, "default_generation_settings": {"n_ctx": 2048}}, None, 2048),
        ("llamacpp", {"total_slots": 2, "default_generation_settings": {"n_ctx": 32768}}, 8, 32768),
        ("llamacpp", {}, None, 4096),
        ("library", {}, None, 4096),
        ("library", {}, 8, 4096),
        ("vllm", {}, None, 8192),
    ],
)
def test_a_prompt_may_be_as_long_as_the_endpoints_context(at_endpoint, endpoint, owner, reported, told, tokens):
    endpoint.owner, endpoint.properties = owner, reported
    with Engines(replace(at_endpoint, base_url=f"{endpoint.url}/v1", slots=told)) as engines:
        engines.preparation.prepare_chat()
        assert engines.chat().most_characters == 3 * tokens


def test_the_status_has_the_slots_and_the_wait(at_endpoint, monkeypatch):
    monkeypatch.setenv("BEDSIDE_MODEL_SLOTS", "12")
    monkeypatch.setenv("BEDSIDE_MOST_WAIT", "0")
    with Engines(Settings.from_environment()) as engines:
        engines.prepare()
        assert (engines.status().slots, engines.status().most_wait) == (12, 0)


def test_another_programs_key_is_never_sent(at_endpoint, endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "for-another-program")
    with Engines(at_endpoint) as engines:
        engines.prepare()
    assert set(endpoint.keys) == {"Bearer none"}


def test_check_passes_a_working_endpoint_and_names_a_refused_key(at_endpoint, endpoint):
    assert CliRunner().invoke(app, ["check"]).exit_code == 0
    endpoint.replies = [refusal(401, "Wrong key.")]
    result = CliRunner().invoke(app, ["check"])
    assert result.exit_code == 1
    assert "BEDSIDE_API_KEY" in result.output


def test_check_says_what_to_pull_and_downloads_nothing(hub):
    result = CliRunner().invoke(app, ["check"])
    to_pull = [line.split()[0] for line in result.output.splitlines() if "bedside models pull" in line]
    assert (result.exit_code, to_pull, hub.requests) == (1, ["PROBLEM"] * 2 + ["note"] * 6, [])


@pytest.mark.parametrize("published", [True, False])
def test_pull_fetches_the_judge_and_goes_on_without_it(at_endpoint, hub, published):
    hub.repositories[JUDGE] = dict.fromkeys(JUDGE_FILES if published else (), b"{}")
    result = CliRunner().invoke(app, ["pull"])
    assert result.exit_code == 0
    assert ("The judge is in" if published else "marks will be rougher") in result.output


@pytest.mark.parametrize("missing", ["msvcp140.dll", "msvcp140_1.dll", "vcomp140.dll"])
@pytest.mark.parametrize("model", ["none", "school/model"])
def test_check_names_the_visual_cpp_runtime_on_windows(hub, monkeypatch, model, missing):
    def load(name):
        if name == missing:
            raise FileNotFoundError(f"Could not find module '{name}' (or one of its dependencies).")

    for module in ("diagnostics", "weights.machine"):
        monkeypatch.setattr(f"bedside.engines.{module}.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("bedside.engines.weights.machine._has_avx2", lambda: True)
    monkeypatch.setattr("bedside.engines.weights.machine.ctypes", SimpleNamespace(CDLL=load))
    result = CliRunner().invoke(app, ["check", "--model", model])
    assert "PROBLEM Libraries: The Microsoft Visual C++ runtime is missing" in result.output


def test_a_child_leaves_standard_input_free_and_ends_with_its_parent():
    """Reading it stands in for a Windows library, which would wait behind the child's own read as it loads."""
    code = (
        "import os, time; from bedside.engines.supervisor import attach_to_parent;"
        "print(attach_to_parent(), os.read(0, 1), flush=True); time.sleep(60); exit(1)"
    )
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        child.stdin.write(b"[7]\n")
        child.stdin.flush()
        with ThreadPoolExecutor() as pool, child.stdin:
            assert pool.submit(child.stdout.readline).result(30).strip() == b"[7] b''"
        assert child.wait(30) == 0


def test_starting_imports_no_heavy_library():
    code = "import sys, bedside.engines.runtime; print({'openai', 'xllamacpp', 'huggingface_hub'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_an_endpoint_embeds_empty_texts_and_long_lists_in_order(endpoint):
    endpoint.replies = [provider]
    rows = EndpointEmbedder(endpoint.url, "", "vectors").embed(["", *["abc"] * 2100])
    assert rows.shape == (2101, 2)
    assert np.allclose(rows[:2], [np.array([1, 1]) / 2**0.5, np.array([3, 1]) / 10**0.5])


@pytest.mark.parametrize(
    ("most", "refused"),
    [
        (1, refusal(400, "Too many inputs. The max number of inputs is 1.")),
        (10, refusal(400, "Value error, batch size is invalid, it should not be larger than 10.")),
        (32, (413, {"message": "batch size 256 > maximum allowed batch size 32"}, {})),
        (100, refusal(500, "Internal error")),
    ],
)
def test_a_refused_batch_is_split(endpoint, most, refused):
    endpoint.replies = [lambda body: refused if len(body["input"]) > most else provider(body)]
    rows = EndpointEmbedder(endpoint.url, "", "vectors").embed(["a" * size for size in range(1, 3 * most + 2)])
    assert np.allclose(rows[:, 0] / rows[:, 1], range(1, 3 * most + 2))


@pytest.mark.parametrize(("status", "requests"), [(400, 9), (401, 1), (429, 1)])
def test_splitting_ends_at_one_text_and_is_not_tried_for_a_key_or_a_limit(endpoint, status, requests):
    endpoint.replies = [refusal(status, "No.")]
    with pytest.raises(ModelError):
        EndpointEmbedder(endpoint.url, "", "vectors").embed(["a"] * 300)
    assert len(endpoint.requests) == requests


@pytest.mark.parametrize("reply", [refusal(500, "Oops"), (200, {"data": []}, {}), (200, {}, {})])
def test_a_broken_embedding_reply_is_a_model_error(endpoint, reply):
    endpoint.replies = [reply]
    with pytest.raises(ModelError):
        EndpointEmbedder(endpoint.url, "", "vectors").embed(["a"])


def test_only_kept_vectors_are_cached_and_only_for_their_own_embedder(endpoint, tmp_path):
    endpoint.replies = [provider]

    def embed(model, texts, keep):
        embedder = CachedEmbedder(EndpointEmbedder(endpoint.url, "", model), tmp_path / "v.sqlite3")
        return embedder.embed(texts, keep=keep)

    embed("one", ["question"], keep=False)
    first = embed("one", ["a", "bb", "a"], keep=True)
    assert np.array_equal(embed("one", ["bb", "question"], keep=True)[0], first[1])
    embed("two", ["a"], keep=True)
    assert [body["input"] for body in endpoint.requests] == [["question"], ["a", "bb"], ["question"], ["a"]]


@pytest.mark.parametrize("found", [b"", b"not a database" * 100], ids=["new", "damaged"])
def test_the_cache_gives_right_vectors_to_many_threads(tmp_path, found):
    (tmp_path / "v.sqlite3").write_bytes(found)
    texts = [f"fact {number}" for number in range(1000)]
    cached = CachedEmbedder(CharacterEmbedder(), tmp_path / "v.sqlite3")
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: cached.embed(texts, keep=True), range(5)))
    assert all(np.array_equal(rows, CharacterEmbedder().embed(texts)) for rows in results)


@pytest.mark.parametrize(("told", "slots"), [(None, 15), (60, 60)])
def test_a_server_with_the_adapter_keeps_its_last_slot_spare(at_endpoint, endpoint, monkeypatch, told, slots):
    endpoint.owner, endpoint.properties = "llamacpp", {"total_slots": 16}
    monkeypatch.setattr("bedside.engines.chat.probe._has_adapter", lambda client: True)
    found = probe(replace(at_endpoint, base_url=f"{endpoint.url}/v1", slots=told))
    assert (found.slots, found.spare_slot, found.needs_priority) == (slots, 15, True)
