"""The GM's scene: turns that are handed on, and what applies to everyone present."""

from collections.abc import Collection, Iterable

from sheetapp.core.campaign.roster import sheets_by_id
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, titled
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.elementals.model import Creature, Elementals, Turn
from sheetapp.games.elementals.rules import advancement, damage, healing


def waiting(doc: Elementals) -> list[Creature]:
    """Who is left to act this round."""
    return [each for each in doc.cast if each.turn == "waiting" and not each.out]


def candidates(doc: Elementals) -> list[Creature]:
    """Who can be given the turn, players first: those left, or anyone once the round is over."""
    able = waiting(doc) or [each for each in doc.cast if not each.out]
    return sorted(able, key=lambda each: each.role == "npc")


def give_turn(doc: Elementals, sheet_id: str) -> Outcome[Elementals]:
    """The turn passes to this sheet. If nobody was left to act, a new round starts with it."""
    chosen = doc.sheet(sheet_id)
    if not chosen.present:
        raise Refused(f"{chosen.title} is not in the scene.")
    damage.check_in_play(chosen)
    left = waiting(doc)
    if left and chosen.turn != "waiting":
        raise Refused(f"{chosen.title} has had a turn this round. Still to act: {len(left)}.")
    if left and doc.round:
        doc = doc.put(
            *(replace(each, turn="acted") for each in doc.sheets if each.turn == "acting")
        )
    else:
        doc = replace(_without_turns(doc), round=min(MAX_NUMBER, doc.round + 1))
    doc = doc.put(replace(chosen, turn="acting"))
    still = len(waiting(doc))
    line = f"{still} still to act." if still else "The last turn of the round."
    return Outcome(doc, titled(f"Round {doc.round}", f"{chosen.title} acts", (line,)))


def on_cast_changed(doc: Elementals, sheet_ids: Collection[str]) -> Elementals:
    """Sets the turns of those who came or left, and drops an NPC's call, so no copy repeats it.

    Ruling: a newcomer gets a turn this round, but leaving and returning gives no second one.
    """

    def turn(creature: Creature) -> Turn:
        if creature.present:
            return "acted" if doc.round and creature.turn == "acted and left" else "waiting"
        return "waiting" if creature.turn == "waiting" else "acted and left"

    changed = sheets_by_id(doc, sheet_ids)
    return doc.put(
        *(replace(s, turn=turn(s), call=None if s.role == "npc" else s.call) for s in changed)
    )


def stop_turns(doc: Elementals) -> Elementals:
    """Ends the turn order. Those who have left forget their turns when the next one starts."""
    return replace(doc.put(*(replace(each, turn="waiting") for each in doc.cast)), round=0)


def earners(doc: Elementals) -> tuple[Creature, ...]:
    return tuple(each for each in doc.cast if each.role == "player")


def end_scene(doc: Elementals, sheet_ids: Collection[str]) -> Outcome[Elementals]:
    """Pays each player by their `got_goal`, drops any call that waits, and ends the turn order."""
    sheets, lines, gain = [], [], 0
    for creature in sheets_by_id(doc, sheet_ids):
        after = advancement.between_scenes(creature)
        if creature.role == "player":
            after, line = advancement.with_scene_xp(creature, creature.got_goal)
            lines.append(f"{creature.title}: {line}")
            gain += after.xp - creature.xp
        sheets.append(after)
    say = "The scene ends. Take 1 XP if you got what you wanted, otherwise 2, and 1 a hindrance."
    entry = Entry("The scene ends", tuple(lines), say=say, points=min(MAX_NUMBER, gain))
    return Outcome(stop_turns(doc.put(*sheets)), entry)


def heal_all(doc: Elementals) -> Outcome[Elementals]:
    """Every elemental present absorbs its element until it is whole, all at the same time."""
    most = max(map(healing.points_to_absorb, doc.cast), default=0)
    if not most:
        raise Refused("No elemental in the scene is hurt and still in play.")
    doc, lines = _absorbing(doc, doc.cast, most)
    time = healing.healing_time(most)
    entry = replace(
        titled("The elementals heal", time, lines), say=f"Healing everyone takes {time}."
    )
    return Outcome(doc, entry)


def rest(doc: Elementals, sheet_ids: Collection[str], hours: int) -> Outcome[Elementals]:
    """Heals the elementals for so long. Ruling: a rest is taken with their elements at hand."""
    doc, lines = _absorbing(doc, sheets_by_id(doc, sheet_ids), hours * healing.POINTS_AN_HOUR)
    return Outcome(doc, Entry("A rest", lines or ("No elemental in play is hurt.",)))


def new_session(doc: Elementals, sheet_ids: Collection[str]) -> Outcome[Elementals]:
    """Ends the turn order. The book heals nothing between sessions."""
    lines = [
        "{}: {} of {}, {} XP.".format(each.title, *each.condition, each.xp)
        for each in doc.party
        if each.id in sheet_ids
    ]
    return Outcome(stop_turns(doc), Entry("A new session", (*lines, "Hurts and XP carry over.")))


def _absorbing(
    doc: Elementals, sheets: Iterable[Creature], most: int
) -> tuple[Elementals, tuple[str, ...]]:
    """Heals each sheet that can heal itself by up to `most` points, with a line for each."""
    healed, lines = [], []
    for each in sheets:
        if points := min(most, healing.points_to_absorb(each)):
            healed.append(healing.with_absorbed(each, points))
            lines.append(
                f"{each.title}: {plural(points, 'point')}, {healing.healing_time(points)}."
            )
    return doc.put(*healed), tuple(lines)


def _without_turns(doc: Elementals) -> Elementals:
    return doc.put(*(replace(s, turn="waiting") for s in doc.sheets if s.turn != "waiting"))
