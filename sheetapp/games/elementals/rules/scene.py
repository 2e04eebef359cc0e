"""The GM's scene: turns that are handed on, and what applies to everyone present."""

from collections.abc import Collection

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import listed, plural
from sheetapp.games.elementals.model import Creature, Elementals, Turn
from sheetapp.games.elementals.rules import advancement, damage, healing


def waiting(doc: Elementals) -> list[Creature]:
    """Who is left to act this round."""
    return [each for each in doc.cast if each.turn == "waiting" and not each.out]


def candidates(doc: Elementals) -> list[Creature]:
    """Who can be given the turn: those left, or anyone once the round is over."""
    return waiting(doc) or [each for each in doc.cast if not each.out]


def give_turn(doc: Elementals, sheet_id: str) -> Outcome[Elementals]:
    """The turn passes to this sheet. If nobody was left to act, a new round starts with it."""
    chosen = doc.sheet(sheet_id)
    if not chosen.present:
        raise Refused(f"{chosen.title} is not in the scene.")
    damage.check_in_play(chosen)
    left = waiting(doc)
    if left and chosen.turn != "waiting":
        names = listed(each.title for each in left) if len(left) < 8 else str(len(left))
        raise Refused(f"{chosen.title} has had a turn this round. Still to act: {names}.")
    if left:
        done = (replace(each, turn="acted") for each in doc.sheets if each.turn == "acting")
        doc = replace(doc.put(*done), round=doc.round or 1)
    else:
        doc = replace(_without_turns(doc), round=min(MAX_NUMBER, doc.round + 1))
    doc = doc.put(replace(chosen, turn="acting"))
    still = len(waiting(doc))
    line = f"{still} still to act." if still else "The last turn of the round."
    return Outcome(doc, Entry(f"Round {doc.round}: {chosen.title} acts", (line,)))


def on_cast_changed(doc: Elementals, sheet_ids: Collection[str]) -> Elementals:
    """Ruling: a newcomer gets a turn this round, but leaving and returning gives no second one."""

    def turn(creature: Creature) -> Turn:
        if creature.present:
            return "acted" if creature.turn == "acted and left" else "waiting"
        return "waiting" if creature.turn == "waiting" else "acted and left"

    return doc.put(*(replace(s, turn=turn(s)) for s in doc.sheets if s.id in sheet_ids))


def stop_turns(doc: Elementals) -> Elementals:
    return replace(_without_turns(doc), round=0)


def earners(doc: Elementals) -> tuple[Creature, ...]:
    return tuple(each for each in doc.cast if each.role == "player")


def end_scene(doc: Elementals) -> Outcome[Elementals]:
    """Pays each player present by their `got_goal`, and ends the turn order."""
    if not doc.cast:
        raise Refused("Nobody is in the scene.")
    results = [advancement.with_scene_xp(each, each.got_goal) for each in earners(doc)]
    gain = sum(after.xp for after, _ in results) - sum(each.xp for each in earners(doc))
    lines = tuple(f"{after.title}: {line}" for after, line in results)
    say = "The scene ends. Take 1 XP if you got what you wanted, otherwise 2, and 1 a hindrance."
    doc = stop_turns(doc.put(*(after for after, _ in results)))
    return Outcome(doc, Entry("The scene ends", lines, say=say, points=gain))


def heal_all(doc: Elementals) -> Outcome[Elementals]:
    """Every elemental present absorbs its element until it is whole, all at the same time."""
    lost = {
        each.id: points
        for each in doc.cast
        if each.being == "elemental" and not each.out
        if (points := sum(aspect.lost for aspect in each.aspects) + each.to_place)
    }
    if not lost:
        raise Refused("No elemental in the scene is hurt and still in play.")
    patients = [each for each in doc.cast if each.id in lost]
    lines = tuple(
        f"{each.title}: {plural(lost[each.id], 'point')}, {healing.healing_time(lost[each.id])}."
        for each in patients
    )
    time = healing.healing_time(max(lost.values()))
    entry = Entry(f"The elementals heal: {time}", lines, say=f"Healing everyone takes {time}.")
    return Outcome(doc.put(*map(healing.restored, patients)), entry)


def new_session(doc: Elementals) -> Outcome[Elementals]:
    """The book heals nothing between sessions, so only the turn order is cleared."""
    lines = [
        f"{each.title}: {each.points} of {each.full_points}, {each.xp} XP." for each in doc.party
    ]
    return Outcome(stop_turns(doc), Entry("A new session", (*lines, "Hurts and XP carry over.")))


def _without_turns(doc: Elementals) -> Elementals:
    return doc.put(*(replace(s, turn="waiting") for s in doc.sheets if s.turn != "waiting"))
