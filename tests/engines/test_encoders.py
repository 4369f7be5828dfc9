"""The shipped weights were trained on these encoders' outputs, so a change to the graph must keep them."""

import numpy as np
import pytest

from bedside.engines.encoder.deberta import DebertaEncoder
from bedside.engines.encoder.minilm import MiniLMEncoder
from bedside.engines.reader.model import TunedReader
from tests.support import MODEL_STORE

pytestmark = pytest.mark.real_model
SENTENCE = "Me duele la rodilla, and I can't climb the stairs. "


@pytest.mark.parametrize(
    ("kind", "fetch", "reference"),
    [  # the start of the first token's vector, from a separate implementation in NumPy
        (MiniLMEncoder, MODEL_STORE.fetch_embedder, [0.2365, -0.2015, 0.1942, -0.0944]),
        (DebertaEncoder, MODEL_STORE.fetch_judge, [0.2216, -0.1411, 0.3465, -0.1191]),
    ],
    ids=["MiniLM", "DeBERTa"],
)
def test_an_encoder_gives_the_reference_vectors_whatever_shares_its_batch(kind, fetch, reference):
    encoder = kind(fetch())
    short, long = ([encoder.begin, *encoder.tokenize(SENTENCE * times), encoder.end] for times in (1, 12))
    of_short, of_long = encoder.encode([short, long])
    assert of_long[0, :4] == pytest.approx(reference, abs=2e-4)
    assert np.allclose(of_short, encoder.encode([short])[0], atol=2e-4)


def test_another_process_reads_a_kept_case_from_disk_and_nothing_else_is_kept(tmp_path, monkeypatch):
    folder, file = MODEL_STORE.fetch_embedder(), tmp_path / "lines.sqlite3"
    case, private = ("I smoke ten a day.", "My knee hurts."), ("Walk to Zebulon's every day.",)
    first, second = TunedReader(folder, file), TunedReader(folder, file)
    first.keep(case)
    expected = [first.read_turn("Do you smoke?", ("", ""), lines, ()) for lines in (case, private)]
    encoded, states = [], second._states
    monkeypatch.setattr(second, "_states", lambda texts: encoded.extend(texts) or states(texts))
    assert second.read_turn("Do you smoke?", ("", ""), case, ()) == expected[0]
    assert len(encoded) == 1
    assert second.read_turn("Do you smoke?", ("", ""), private, ()) == expected[1]
    assert len(encoded) == 3
