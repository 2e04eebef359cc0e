"""How a Master stands. The game has no turns, and nothing is awarded in it."""

from collections.abc import Iterator

from sheetapp.core.standing import Health, Standing, health
from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules.derived import is_out


def _health(sheet: Master) -> Health:
    return health(sheet.conviction, sheet.full_conviction, "conviction", is_out(sheet))


def _deeds(was: Master, now: Master) -> Iterator[str]:
    fulfilled = {calling.id for calling in was.callings if calling.fulfilled}
    for calling in now.callings:
        if calling.fulfilled and calling.id not in fulfilled:
            yield f"fulfilled a calling: {(calling.pledge or calling.atrocity).strip()}"
    set_right = {regret.id for regret in was.regrets if regret.set_right}
    for regret in now.regrets:
        if regret.set_right and regret.id not in set_right:
            yield f"set right a regret of {regret.kind}"


STANDING = Standing[Masters, Master](_health, _deeds)
