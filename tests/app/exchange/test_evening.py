import shutil

import pytest

from tests.app.exchange.evening import play


@pytest.mark.skipif(not shutil.which("unison"), reason="unison is not installed")
def test_three_processes_agree_after_kills_and_a_folder_that_was_away(tmp_path):
    changes, rolls = play(tmp_path, "platemail", turns=6, seed=1)
    assert changes and rolls
