"""Shorthand for driving the window."""


def clicks(player, *names):
    for name in names:
        player.click(name)


def last(player):
    return player.doc.journal[-1]


def named(player, name):
    return next(sheet for sheet in player.doc.sheets if sheet.name == name)
