import pytest

from tests.web.campus import BEDSIDE, choose, register
from tests.web.clinic import MARKED_CASE
from tests.web.lms_platform import Lms


@pytest.fixture(autouse=True)
def cases(cases):
    (cases / "osteoarthritis.yaml").write_text(MARKED_CASE)
    return cases


@pytest.fixture
def unregistered(school):
    with Lms(BEDSIDE) as lms:
        yield lms


@pytest.fixture
def lms(unregistered):
    return register(unregistered)


@pytest.fixture
def item(lms):
    """Practice of the knee, which Marta Gil has put in Year 3."""
    return choose(lms)
