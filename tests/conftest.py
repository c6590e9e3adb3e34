"""Settings for all tests, and for the processes that they start."""

import os

import pytest

# An index out of range in a kernel must fail a test, and not read some other memory.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")
os.environ["LANGUAGE"] = "en"


@pytest.fixture(scope="session", autouse=True)
def keep_out_of_the_users_games(tmp_path_factory):
    os.environ["GEDULD_DATA"] = str(tmp_path_factory.mktemp("default-data"))
