import pytest

from tests.storage.builders import character
from tests.storage.tracking import created


@pytest.fixture
def tracked(tmp_path):
    """A new character's file, open."""
    return created(tmp_path, character())
