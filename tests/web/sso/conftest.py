import pytest


@pytest.fixture(autouse=True)
def with_single_sign_on(school, provider):
    provider.knows("ana", name="Ana Ruiz", email="Ana@u.example", email_verified=True)
    provider.knows("ben", name="Ben Luna", email="ben@u.example", email_verified=True)
