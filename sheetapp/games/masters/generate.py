"""Suggestions for the form, and random Masters and NPCs."""

from random import Random

from sheetapp.core.game import Strength
from sheetapp.core.record import replace
from sheetapp.core.rows import new_id, with_ids, without_ids
from sheetapp.games.masters.model import (
    CALLINGS,
    DICE,
    REGRET_KINDS,
    SIDES,
    Calling,
    Die,
    Master,
    Masters,
    Regret,
)
from sheetapp.games.masters.rules.catalogue import all_qualities, suggestions
from sheetapp.games.masters.rules.creation import with_conviction

_QUALITIES = {"weak": (1, 1), "ordinary": (2, 3), "strong": (4, 5)}


def surprise(doc: Masters, master: Master, rng: Random) -> Master:
    if master.role == "npc" and not master.dice:
        made = random_npc(doc, rng)
        name = master.name if master.name.strip() else made.name
        chosen = master.qualities or master.new_qualities
        master = replace(
            master, name=name, qualities=master.qualities if chosen else made.qualities
        )
        return with_conviction(master, rng)
    ideas = suggestions()
    name = f"{rng.choice(ideas.names)} of {rng.choice(ideas.cities)}"
    new_dice = (Die(rng.choice(list(SIDES))) for _ in range(DICE - len(master.dice)))
    master = replace(
        master,
        name=master.name if master.name.strip() else name,
        callings=_callings(master.callings, rng),
        regrets=_regrets(master.regrets, rng),
        dice=(*master.dice, *sorted(new_dice, key=lambda die: die.sides)),
    )
    return with_ids(with_conviction(master, rng), rng)


def npc_kinds() -> list[str]:
    return [kind.title for kind in suggestions().npcs]


def random_npc(
    doc: Masters, rng: Random, title: str = "", strength: Strength | None = None
) -> Master:
    """A weak NPC has one quality, an ordinary one two or three, and a strong one four or five."""
    ideas = suggestions()
    kind = rng.choice([each for each in ideas.npcs if title in ("", each.title)])
    fitting = [quality for quality in ideas.qualities if quality.name in kind.qualities]
    fewest, most = (min(each, len(fitting)) for each in _QUALITIES[strength or "ordinary"])
    qualities = rng.sample(fitting, rng.randint(fewest, most))
    own = all_qualities(doc)[len(ideas.qualities) :]
    if own and strength != "weak" and rng.random() < 1 / 3:
        qualities.append(rng.choice(own))
    name = f"{kind.title} {rng.choice(ideas.names)}" if kind.named else kind.title
    npc = Master(id=new_id(rng), name=name, role="npc", qualities=without_ids(tuple(qualities)))
    return with_ids(with_conviction(npc, rng), rng)


def _callings(callings: tuple[Calling, ...], rng: Random) -> tuple[Calling, ...]:
    callings += (Calling(),) * (CALLINGS - sum(not calling.fulfilled for calling in callings))
    pledges = {idea.atrocity: idea.pledge for idea in suggestions().callings}
    unused = [text for text in pledges if all(text != calling.atrocity for calling in callings)]
    rng.shuffle(unused)

    def filled(calling: Calling) -> Calling:
        atrocity = calling.atrocity if calling.atrocity.strip() or not unused else unused.pop()
        pledge = pledges.get(atrocity, "I will end it, whatever it costs me.")
        return replace(
            calling, atrocity=atrocity, pledge=calling.pledge if calling.pledge.strip() else pledge
        )

    return tuple(map(filled, callings))


def _regrets(regrets: tuple[Regret, ...], rng: Random) -> tuple[Regret, ...]:
    regrets += tuple(Regret(k) for k in REGRET_KINDS if all(r.kind != k for r in regrets))
    ideas = suggestions().regrets
    return tuple(
        regret if regret.text.strip() else replace(regret, text=rng.choice(ideas[regret.kind]))
        for regret in regrets
    )
