"""A prompt's fixed beginning is kept on disk, by the real llama.cpp."""

import re
import struct
from dataclasses import replace
from itertools import pairwise

import gguf
import numpy as np
import pytest

from bedside.engines.chat import prefix_cache
from bedside.engines.chat.priority import Priorities, Priority
from bedside.engines.chat.process import Options
from bedside.engines.runtime import Engines
from bedside.engines.settings import Settings
from bedside.engines.weights.store import ModelStore
from bedside.patient.models import Message, Prompt
from tests.engines.loopback import all_of

pytestmark = pytest.mark.real_model
SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
QUESTION = "I am Zebulon Quist, and I keep llamas. Do you?"


def prompt(name, question=QUESTION):
    system = f"You are {name}. " + " ".join(f"In {year} you moved house." for year in range(2009, 2021))
    fixed = (Message("system", system), Message("user", "Hello."), Message("assistant", "Good morning."))
    return Prompt((*fixed, Message("user", question)), 8, fixed=len(fixed))


@pytest.fixture(scope="module")
def settings(tmp_path_factory):
    model = ModelStore(Settings.from_environment(SMALL, endpoint=False)).fetch_chat()
    return Settings(tmp_path_factory.mktemp("home"), tmp_path_factory.mktemp("cache"), str(model))


@pytest.fixture(scope="module")
def engines(settings):
    with Engines(settings) as engines:
        engines.preparation.prepare_chat()
        yield engines


@pytest.fixture
def saved(settings, engines):
    """Lists the files. Each test starts with none, and with nothing known of the slots."""
    folder = settings.cache / "prefixes"
    for path in folder.iterdir():
        path.unlink()
    engines.preparation._forget_slots()
    return lambda: sorted(folder.iterdir())


def ask(chat, asked):
    """The answer, and how many tokens the server read for it, in all its calls."""
    read, chunks = [], chat._chunks

    def counted(*arguments):
        received = list(chunks(*arguments))
        read.append(received[-1]["timings"]["prompt_n"])
        yield from received

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(chat, "_chunks", counted)
        return all_of(chat.stream(asked)), sum(read)


def text_in(path, chat):
    """A saved file begins with a mark, a version, a count and that many tokens."""
    data = path.read_bytes()
    (count,) = struct.unpack_from("<I", data, 8)
    tokens = [token for token in struct.unpack_from(f"<{count}i", data, 12) if token >= 0]
    url = str(chat._client.base_url).replace("/v1/", "/detokenize")
    return chat._client.post(url, body={"tokens": tokens}, cast_to=object)["content"]


def test_after_a_restart_only_the_question_is_read(settings, engines, saved):
    answer, at_first = ask(engines.chat(), prompt("Ana"))
    with Engines(settings) as again:
        again.preparation.prepare_chat()
        restored, read = ask(again.chat(), prompt("Ana"))
    assert at_first > 130 and read < 30
    assert restored == answer


def test_the_adapter_speaks_only_in_character_and_its_reading_outlasts_a_restart(
    settings, saved, tmp_path, monkeypatch
):
    writer, random = gguf.GGUFWriter(tmp_path / "patient.gguf", "llama"), np.random.default_rng(0)
    writer.add_type(gguf.GGUFType.ADAPTER)
    writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
    for part, shape in (("a", (8, 576)), ("b", (576, 8))):
        writer.add_tensor(f"blk.20.attn_output.weight.lora_{part}", random.normal(size=shape).astype("f4"))
    for write in (writer.write_header_to_file, writer.write_kv_data_to_file, writer.write_tensors_to_file):
        write()
    writer.close()
    monkeypatch.setattr(Options, "adapter", str(tmp_path / "patient.gguf"))
    runs = []
    for _ in range(2):
        with Engines(settings) as engines:
            engines.preparation.prepare_chat()
            asked = (replace(prompt("Ana"), in_character=True), replace(prompt("Ana"), aside=True))
            runs.append([ask(engines.chat(), one) for one in asked])
    (played, _), (plain, _) = runs[0]
    assert played != plain
    assert [answer for answer, _ in runs[1]] == [played, plain]
    assert max(read for _, read in runs[1]) < 100


def test_two_cases_take_turns_in_one_slot_and_neither_is_read_again(engines, saved):
    read = [ask(engines.chat(), prompt(name))[1] for name in ("Ana", "Tom", "Ana", "Tom")]
    assert max(read[2:]) < 30 < read[1]
    assert len(saved()) == 2


def test_a_new_case_is_read_with_progress_that_never_goes_back(engines, saved):
    progress = []
    engines.chat().warm(prompt("Eva"), progress.append)
    assert len(progress) > 2 and progress[-1] == 1
    assert all(later > earlier - 0.01 for earlier, later in pairwise(progress))


def test_no_students_words_are_saved_though_the_slot_held_them(engines, saved):
    chat = engines.chat()
    ask(chat, replace(prompt("Ana"), fixed=0))
    assert saved() == []
    ask(chat, prompt("Ana"))
    [path] = saved()
    assert "In 2020 you moved house." in text_in(path, chat)
    assert "Zebulon" not in text_in(path, chat)


@pytest.mark.parametrize(
    "other", [prompt("Ana"), prompt("Tom", "")], ids=["about this case", "about another, and just as long"]
)
def test_nothing_is_kept_when_another_question_comes_between_reading_and_saving(engines, saved, monkeypatch, other):
    chat, ask_server = engines.chat(), prefix_cache._slot_action

    def after_another_question(*arguments):
        all_of(chat.stream(replace(other, fixed=0, most_tokens=1)))
        return ask_server(*arguments)

    monkeypatch.setattr(prefix_cache, "_slot_action", after_another_question)
    assert ask(chat, prompt("Ana"))[0]
    assert saved() == []


def test_a_damaged_file_is_read_again_and_replaced(engines, saved):
    chat = engines.chat()
    answer, _ = ask(chat, prompt("Ana"))
    [path] = saved()
    whole = path.read_bytes()
    path.write_bytes(whole[: len(whole) // 2])
    ask(chat, prompt("Tom"))
    assert ask(chat, prompt("Ana"))[0] == answer
    assert path.stat().st_size == len(whole)


def test_warming_another_case_leaves_the_slot_to_a_question(engines, saved):
    chat = engines.chat()
    for name in ("Tom", "Ana"):
        ask(chat, prompt(name))
    with Priorities(engines.shared.folder / "calls").call_file(Priority.SPEAKING):
        chat.warm(prompt("Tom"))
    assert ask(chat, prompt("Ana"))[1] == 1


def test_the_case_that_was_used_longest_ago_makes_room(engines, saved, monkeypatch):
    chat = engines.chat()
    ask(chat, prompt("Ana"))
    monkeypatch.setattr(prefix_cache, "MOST_BYTES", 2.5 * saved()[0].stat().st_size)
    for name in ("Tom", "Ana", "Eva"):
        ask(chat, prompt(name))
    assert sorted(re.search(r"You are (\w+)", text_in(path, chat))[1] for path in saved()) == ["Ana", "Eva"]


def test_a_slot_that_changes_hands_reads_no_case_twice(settings):
    def long(name, question):
        story = Message("system", f"{name} " * 150)
        return Prompt((story, Message("user", question)), 4, in_character=True, fixed=1)

    with Engines(replace(settings, slots=2)) as engines:
        engines.preparation.prepare_chat()
        aside = replace(long("Note", "Yes or no?"), in_character=False, aside=True)
        turns = [long("Ana", "Any pain?"), long("Tom", "Any pain?"), aside, long("Ana", "Fever?"), long("Tom", "Rash?")]
        read = [ask(engines.chat(), one)[1] for one in turns]
    assert max(read[3:]) < 30 < min(read[:3])


def test_a_case_that_is_read_at_the_door_is_in_every_slot(settings):
    with Engines(replace(settings, slots=2)) as engines:
        engines.preparation.prepare_chat()
        chat, progress = engines.chat(), []
        chat.warm(prompt("Ana", ""), progress.append)
        with chat._slots.free():  # another student is being answered
            assert ask(chat, prompt("Ana"))[1] < 30
    assert progress[-1] == 1
