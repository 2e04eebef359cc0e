"""Each game's largest ordinary roll. A case sets it up, and gives changes to its choices."""

from PySide6.QtWidgets import QAbstractButton, QSpinBox

from sheetapp.core.resources import examples
from tests.games.masters.builders import master
from tests.games.plasticine.builders import file, hero, part, power
from tests.games.platemail.builders import alone, person


def _steps(player, name, count):
    """Each gives a value that no cache has seen."""
    return [player.find(name, QSpinBox).stepUp] * count


def masters(player):
    player.open(master(20, 20, 20, 20, 20))
    for nth in range(5):
        player.click("Water d20*", nth)
    player.click("Speak")
    return _steps(player, "Obstacles", 15)


def elementals(player):
    player.window.open_files.open(examples("elementals")[0])
    return _steps(player, "Their modifier", 9)


def plasmic(player):
    player.window.open_files.open(examples("plasmic")[0])
    spells = (player.sheet.spells[i].listing.name for i in (-1, 0))
    return [player.find(f"{name}*", QAbstractButton).click for name in spells] * 5


def plasticine(player):
    player.open(file(hero(pips=(60,) * 4, powers=(power(part("reduce", 60)),)), wild_die=True))
    player.pick("Target", "Their DEF dice")
    player.type("Their dice", "20d6")
    return _steps(player, "Situation", 15)


def platemail(player):
    player.open(alone(person("Wizard", 12, spells=["Lightning"])))
    player.type("Casting level", 3)
    return _steps(player, "Casting level", 9)


CHOICES = {case.__name__: case for case in (masters, elementals, plasmic, plasticine, platemail)}
