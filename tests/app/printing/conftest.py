import pytest

from tests.app.printing.print_helpers import Tab


@pytest.fixture
def tab(player, qtbot):
    return Tab(player, qtbot)
