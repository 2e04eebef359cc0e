"""The scenes that a player has watched on the table's screen, for their own recap."""

from collections import Counter
from collections.abc import Iterable

from sheetapp.core.campaign import roster
from sheetapp.core.journal import Entry, Event, EventKind
from sheetapp.core.public import Person, PublicView

_MOST_OF_A_KIND = 40


class SceneWatch:
    """A scene is told once the screen has left it, when its name and its cast are known."""

    def __init__(self) -> None:
        self._first = self._last = PublicView()

    def see(self, view: PublicView) -> Entry | None:
        """The entry for the scene that was showing, if this view is of another."""
        first, last = self._first, self._last
        self._last = view
        if _is_one_scene(last, view):
            return None
        self._first = view
        if not last.scene:
            return None
        npcs, down_before = _npcs(last), {p.name for p in first.people if p.condition == "down"}
        fallen = [p.name for p in _others(last) if p.condition == "down"]
        events = (
            Event("scene", last.scene),
            *_counted("met", npcs, npcs),
            *_counted("fell", [name for name in fallen if name not in down_before], npcs),
            Event("scene ends", last.scene),
        )
        return Entry(f"Scene: {last.scene}", events=events)


def _is_one_scene(was: PublicView, now: PublicView) -> bool:
    """The GM may be typing its name."""
    if was.scene == now.scene:
        return True
    if _npcs(was) != _npcs(now):
        return False
    shorter, longer = sorted((was.scene, now.scene), key=len)
    return bool(_npcs(now) or (shorter and longer.startswith(shorter)))


def _others(view: PublicView) -> list[Person]:
    return [each for each in view.people if not each.party]


def _npcs(view: PublicView) -> list[str]:
    return [each.name for each in _others(view)]


def _counted(kind: EventKind, names: Iterable[str], among: Iterable[str]) -> list[Event]:
    alike = Counter(roster.stem_and_number(name)[0] for name in among)
    stems = ((roster.stem_and_number(name)[0], name) for name in names)
    counts = Counter(stem if alike[stem] > 1 else name for stem, name in stems)
    return [Event(kind, name, amount=n) for name, n in counts.items()][:_MOST_OF_A_KIND]
