"""How a wizard stands. The game has no damage and no turns, and spells are all that is won."""

from collections.abc import Iterator

from sheetapp.core.standing import Health, Standing
from sheetapp.games.plasmic.model import Plasmic, Wizard
from sheetapp.games.plasmic.rules.derived import capacity, room_used


def _deeds(was: Wizard, now: Wizard) -> Iterator[str]:
    had, has = _hosted(was), _hosted(now)
    yield from (f"gained {title}" for spell_id, title in has.items() if spell_id not in had)
    yield from (f"lost {title}" for spell_id, title in had.items() if spell_id not in has)


def _hosted(wizard: Wizard) -> dict[str, str]:
    return {spell.id: spell.title for spell in wizard.spells if spell.place in ("mind", "loose")}


STANDING = Standing[Plasmic, Wizard](lambda w: Health(room_used(w), capacity(w), "mind"), _deeds)
