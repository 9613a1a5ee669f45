"""These tests look at an installed prefix. `tools/lint.sh package` gives them the package's."""

import pytest

from programs import BUILD
from screen import Screen


@pytest.fixture
def share():
    if not (BUILD / "share").is_dir():
        pytest.skip("PENTABLAST_BUILD does not name an installed prefix")
    return BUILD / "share"


@pytest.fixture
def screen(share):
    server = Screen()
    yield server
    server.close()
