"""A sheet's page and card, the blank page, and the institutions."""

from sheetapp.core.blocks import (
    Block,
    Card,
    Check,
    Checks,
    Columns,
    Fields,
    Figure,
    Section,
    Shape,
    Shapes,
    Stat,
    Stats,
    Table,
    Text,
    Track,
    Tracks,
)
from sheetapp.core.text import plural
from sheetapp.games.masters.model import DICE, REGRET_KINDS, SIDES, Die, Master, Masters
from sheetapp.games.masters.rules.creation import conviction_dice
from sheetapp.games.masters.rules.derived import damage_dealt, is_master
from sheetapp.games.masters.rules.institutions import atrocities
from sheetapp.games.masters.text import conviction_range, stat_line, status, structure_state

_SET_RIGHT = "Set one right: regain all conviction, and give up a die."
_FULFIL = "Fulfil one: its institution loses half its power. Write another."


def blocks(doc: Masters, master: Master) -> list[Block]:
    conviction = Section("Conviction", (_conviction(master),), status(master))
    page: list[Block] = []
    if is_master(master):
        dice = Section("Dice", (Shapes(tuple(map(_shape, master.dice))),))
        top = Columns(((dice,), (conviction,)), (7, 3))
        page.append(_head(master, top) if len(master.dice) <= DICE else top)
        page.append(_callings_and_regrets(master))
        if facts := _facts(doc, master).items:
            page.append(Fields(facts))
    else:
        boxes = _conviction(master, "conviction")
        page.append(Columns(((_facts(doc, master),), (boxes,)), (7, 3)))
        page += [Text(f"{state.capitalize()}.") for state in (status(master),) if state]
    page += _under_way(master)
    if master.structures:
        rows = tuple(
            (each.name, str(each.withstands), structure_state(each) if each.damage else "")
            for each in master.structures
        )
        table = Table(("Built", "Withstands", "Now"), rows, (1, 0, 0), 1)
        page.append(Section("Structures", (table,)))
    return page


def blank() -> list[Block]:
    calling = (Checks((Check("", "Atrocity."),)), Text("", "Pledge."))
    regrets = Checks(tuple(Check("", f"{kind.title()}.") for kind in REGRET_KINDS))
    return [
        _head(Master(id="blank")),
        Section("Callings", (*calling, *calling), _FULFIL),
        Section("Regrets", (regrets,), _SET_RIGHT),
    ]


def card(doc: Masters, master: Master) -> Card:
    full, deals = master.full_conviction, damage_dealt(master)
    boxes = _conviction(master, "conviction").items + (
        (Stat("deals", str(deals)),) if deals else ()
    )
    facts = (
        Text(text, f"{label}:") for label, text in _facts(doc, master).items if label != "Deals"
    )
    built = (
        Text(f"Withstands {each.withstands}, {structure_state(each)}.", f"{each.title}.")
        for each in master.structures
    )
    body = (
        Stats(boxes),
        Tracks((_conviction_track(master),)),
        *((Shapes(tuple(map(_shape, master.dice))),) if master.dice else ()),
        *(() if full else (Text(conviction_range(master), "Roll for conviction."),)),
        *facts,
        *_under_way(master),
        *built,
    )
    return Card(master.title, body, status(master))


def institutions(doc: Masters) -> list[Block]:
    rows = tuple(
        (
            each.title,
            str(each.full_power),
            str(each.power or "broken"),
            ", ".join(sheet.title for sheet in doc.roster if sheet.champion_of == each.id),
        )
        for each in doc.institutions
    )
    texts = (" ".join(atrocities(doc, each)) for each in doc.institutions)
    against = tuple(text and f"Opposed by the calling: {text}" for text in texts)
    table = Table(
        ("Institution", "Power", "Now", "Champions"), rows, (3, 1, 1, 3), spare=1, details=against
    )
    return [Section("Institutions", (table,))] if rows else []


def _head(master: Master, *plain: Block) -> Figure:
    """The wheel of five seats for the dice, round the dial of conviction."""
    seats = [{"sides": die.sides, "label": die.name, "state": die.state} for die in master.dice]
    seats += [{"sides": 0, "state": "live"}] * (DICE - len(seats))
    start = (
        ("Dice", f"Five, in any mix: {', '.join(Die(element).name for element in SIDES)}."),
        ("Conviction", "Roll all five once, and add them."),
    )
    play = (
        ("Dice", "Lay each on its seat. With none live, you cannot act."),
        ("Conviction", "Cross off the damage that you take. At 0 you retire."),
    )
    drawn = {
        "caption": " · ".join(filter(None, ("The Masters", status(master)))),
        "dice": seats,
        "full": master.full_conviction,
        "now": master.conviction,
        "reminders": play if master.dice else start,
    }
    return Figure("head", plain, drawn)


def _under_way(master: Master) -> list[Block]:
    lines: list[Block] = []
    if bend := master.bending:
        measures = f"{plural(bend.measures, 'measure')} to choose"
        left = "its strike to roll" if bend.to_strike else measures
        lines.append(Text(f"{bend.element.title()}, with {left}.", "Bend under way."))
    if master.attacks:
        damage = ", ".join(str(each.damage) for each in master.attacks)
        lines.append(Text(f"{damage} damage.", "To defend or avoid:"))
    return lines


def _shape(die: Die) -> Shape:
    box = "given up" if die.state == "given up" else "dead"
    return Shape(die.sides, die.element.title(), box, die.state != "live")


def _conviction(master: Master, label: str = "full") -> Stats:
    full = master.full_conviction
    now = str(master.conviction) if master.conviction != full else ""
    return Stats((Stat(label, str(full or "")), Stat("now", now, pencil=True)))


def _conviction_track(master: Master) -> Track:
    """Until it is rolled, firm pips run to the average and dotted ones to the most."""
    if full := master.full_conviction:
        return Track("Conviction", full, full - master.conviction)
    sides = conviction_dice(master)
    average = (sum(sides) + len(sides)) // 2
    return Track("Conviction", average, spare=sum(sides) - average)


def _facts(doc: Masters, master: Master) -> Fields:
    facts = stat_line(doc, master)
    return Fields(
        tuple((k, facts[k]) for k in ("Qualities", "Deals", "Champion of") if facts[k]), 1
    )


def _callings_and_regrets(master: Master) -> Columns:
    callings = tuple(
        Check(calling.atrocity, ticked=calling.fulfilled, detail=calling.pledge)
        for calling in master.callings
    )
    regrets = tuple(Check(r.text, f"{r.kind.title()}.", r.set_right) for r in master.regrets)
    return Columns(
        (
            (Section("Callings", (Checks((*callings, Check(""))), Text(_FULFIL, quiet=True))),),
            (Section("Regrets", (Checks(regrets), Text(_SET_RIGHT, quiet=True))),),
        )
    )
