import pytest

from sheetapp.core.record import Refused
from sheetapp.games.plasmic.model import Challenge
from sheetapp.games.plasmic.rules.creation import toggle_starting_spell, with_text
from tests.games.plasmic.builders import hosted, listing, spell, wizard


def test_a_starting_spell_put_back_leaves_only_what_the_player_added():
    assert toggle_starting_spell(wizard(), listing()) == wizard(hosted())
    assert toggle_starting_spell(wizard(hosted(), hosted("Door")), listing()) == wizard(
        hosted("Door", slot=2)
    )
    written = toggle_starting_spell(with_text(wizard(hosted()), listing()), listing())
    assert written == wizard(spell(written=True))


@pytest.mark.parametrize("state", [{"tag": "unsettled"}, {"casting": Challenge(1)}])
def test_putting_a_spell_back_cannot_clear_its_tag_or_its_roll(state):
    with pytest.raises(Refused, match="is in play"):
        toggle_starting_spell(wizard(hosted(**state)), listing())
