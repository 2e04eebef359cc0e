"""The Masters on paper."""

from sheetapp.core.blocks import (
    Block,
    Card,
    Check,
    Checks,
    Columns,
    Fields,
    Lines,
    Section,
    Shape,
    Shapes,
    Stat,
    Stats,
    Table,
    Text,
)
from sheetapp.core.text import plural
from sheetapp.games.masters.model import DICE, REGRET_KINDS, SIDES, Die, Master, Masters
from sheetapp.games.masters.rules.actions import BENT_DAMAGE, DROWNING_DAMAGE
from sheetapp.games.masters.rules.bending import MEASURES
from sheetapp.games.masters.rules.derived import is_master
from sheetapp.games.masters.rules.institutions import atrocities
from sheetapp.games.masters.text import stat_line, status, structure_state

_SET_RIGHT = Text("Set one right: regain all conviction, and lose a die for good.", quiet=True)
_FULFIL = Text("Fulfil one: its institution loses half its power. Write another.", quiet=True)


def blocks(doc: Masters, master: Master) -> list[Block]:
    conviction = Section("Conviction", (_conviction(master),), status(master))
    page: list[Block] = []
    if is_master(master):
        dice = Section("Dice", (Shapes(tuple(map(_shape, master.dice))),))
        page += [Columns(((dice,), (conviction,)), (7, 3)), _callings_and_regrets(master)]
        if facts := _facts(doc, master).items:
            page.append(Fields(facts))
    else:
        page.append(Columns(((Section("Nature", (_facts(doc, master),)),), (conviction,)), (7, 3)))
    if bend := master.bending:
        left = (
            "its strike to roll"
            if bend.to_strike
            else f"{plural(bend.measures, 'measure')} to choose"
        )
        page.append(Text(f"{bend.element.title()}, with {left}.", "Bend under way."))
    if master.structures:
        rows = tuple(
            (each.name, str(each.withstands), structure_state(each) if each.damage else "")
            for each in master.structures
        )
        table = Table(("Built", "Withstands", "Now"), rows, (1, 0, 0), 1)
        page.append(Section("Structures", (table,)))
    return page


def blank() -> list[Block]:
    key = ", ".join(Die(element).name for element in SIDES)
    dice = Section("Dice", (Shapes((Shape(0, "", "dead"),) * DICE),), key)
    conviction = Section("Conviction", (Stats((Stat("full"), Stat("now", pencil=True))),))
    calling = (Checks((Check("", "Atrocity."),)), Lines(1), Text("", "Pledge."), Lines(1))
    regrets: list[Block] = []
    for kind in REGRET_KINDS:
        regrets += [Checks((Check("", f"{kind.title()}."),)), Lines(2)]
    return [
        Columns(((dice,), (conviction,)), (7, 3)),
        Columns(
            (
                (Section("Callings", (*calling, *calling, _FULFIL)),),
                (Section("Regrets", (*regrets, _SET_RIGHT)),),
            )
        ),
    ]


def summary() -> list[Block]:
    rows = (
        ("Strike", "5 damage for each die at 3 or less", "roll + obstacles ≥ 4"),
        ("Build", "The sum is what it can withstand", "roll − obstacles ≤ 3"),
        ("Defend", "The sum is damage blocked", "roll − obstacles ≤ 3"),
        ("Avoid", "Sum over the damage: take none. Otherwise half", "roll − obstacles ≤ 3"),
        ("Heal", "Add the dice at 4 or more after obstacles", "any roll"),
        (
            "Speak",
            "Add the dice at 2 or more after obstacles; yield or take it",
            "roll − obstacles ≤ 1",
        ),
        ("Tools, Look", "Sum over half your current conviction succeeds", "roll − obstacles ≤ 1"),
        ("Bend", "One measure for each die at 3 or more after obstacles", "any roll"),
    )
    bonuses = ", ".join(f"{element} +{bonus}" for element, bonus in BENT_DAMAGE.items())
    reminders = (
        Text(f"{'; '.join(MEASURES).capitalize()}. Impure: one more obstacle.", "Measures.", True),
        Text(
            f"Strike with other dice: {bonuses}, drowning +{DROWNING_DAMAGE} a hit.",
            "Bend to strike.",
            True,
        ),
        Text("An hour brings back one dead die. At 0 conviction you retire.", "Rest.", True),
    )
    return [
        Section("Actions", (Table(("", "Result", "A die dies on"), rows, (0, 1, 0)), *reminders))
    ]


def card(doc: Masters, master: Master) -> Card:
    dice = (Shapes(tuple(map(_shape, master.dice))),) if master.dice else ()
    conviction = _conviction(master, "full conviction")
    return Card(master.title, (conviction, *dice, _facts(doc, master)), status(master))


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


def _shape(die: Die) -> Shape:
    box = "given up" if die.state == "given up" else "dead"
    return Shape(die.sides, die.element.title(), box, die.state != "live")


def _conviction(master: Master, label: str = "full") -> Stats:
    full = master.full_conviction
    now = str(master.conviction) if master.conviction != full else ""
    return Stats((Stat(label, str(full or "")), Stat("now", now, pencil=True)))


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
            (Section("Callings", (Checks(callings), Lines(2), _FULFIL)),),
            (Section("Regrets", (Checks(regrets), _SET_RIGHT)),),
        )
    )
