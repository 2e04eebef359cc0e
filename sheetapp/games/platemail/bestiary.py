"""The monsters as NPCs that are ready to use."""

from sheetapp.core.text import name_key
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.rules.catalogue import from_monster, house_tables


def catalogue(doc: Platemail) -> dict[str, list[Character]]:
    """The campaign's own table, and then those of Sheetapp's that it lacks."""
    own = [each for each in doc.rules.monsters if each.name.strip()]
    known = {word for each in own for word in (each.id, name_key(each.name))}
    others = [
        each for each in house_tables().monsters if known.isdisjoint((each.id, name_key(each.name)))
    ]
    groups = {"Monsters": own, "Sheetapp's monsters": others}
    return {title: [from_monster(m, m.id) for m in group] for title, group in groups.items()}
