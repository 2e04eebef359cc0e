import pytest

from sheetapp.core.campaign.hand_out import character_copy
from sheetapp.core.record import Refused
from sheetapp.games.masters.model import Structure
from sheetapp.games.masters.rules import attacks
from sheetapp.games.masters.rules.attacks import Target
from sheetapp.games.masters.rules.derived import strength_left
from sheetapp.games.masters.text import attack_text
from tests.games.masters.builders import (
    ME,
    changed,
    mines,
    powers,
    roll,
    stored,
    with_ally,
    with_states,
)


def attacked(doc, *whom):
    return stored(attacks.attack(doc, "d", whom or [ME])).doc


def answer(doc, action, *faces, **choices):
    blow = doc.sheet("m").attacks[0]
    return roll(doc, action, *faces, incoming=blow.damage, answers=blow.id, **choices).doc


def left(doc, sheet_id="m"):
    sheet = doc.sheet(sheet_id)
    return sheet.conviction, [each.damage for each in sheet.attacks]


def test_an_attack_waits_for_a_master_who_can_answer():
    doc, entry = attacks.attack(mines(6), "d", [ME])
    assert (entry.title, left(doc)) == ("Drakon attacks Theon for 20", (22, [20]))


@pytest.mark.parametrize(
    ("action", "faces", "conviction"),
    [("defend", (3, 7), 12), ("avoid", (6, 14), 12), ("avoid", (6, 15), 22)],
)
def test_defend_or_avoid_answers_it(action, faces, conviction):
    target = ME if action == "defend" else None
    doc = answer(attacked(mines(6, 20)), action, *faces, target=target)
    assert left(doc) == (conviction, [])


@pytest.mark.parametrize(("rule", "now"), [(attacks.take_attack, 2), (attacks.dismiss_attack, 22)])
def test_it_can_be_taken_whole_or_dismissed_but_only_once(rule, now):
    doc = attacked(attacked(mines(6)))
    blow = doc.sheet("m").attacks[0]
    doc, _ = rule(doc, "m", blow.id)
    assert left(doc) == (now, [20])
    with pytest.raises(Refused, match="no longer"):
        rule(doc, "m", blow.id)
    with pytest.raises(Refused, match="no longer"):
        roll(doc, "defend", 3, incoming=20, answers=blow.id, target=ME)


def test_it_lands_at_once_when_nobody_has_a_die_to_answer_with():
    assert left(attacked(with_states(mines(6), "dead"))) == (2, [])


def test_a_friend_can_defend_an_exhausted_master():
    doc = attacked(with_states(with_ally(mines(20)), "dead"))
    doc = answer(doc, "defend", 15, by="z", target=ME)
    assert (left(doc), left(doc, "z")) == ((17, []), (22, []))


def test_one_attack_can_fall_on_several():
    doc = attacked(with_ally(mines(6)), ME, Target("z"))
    assert [left(doc, each) for each in "mz"] == [(22, [20])] * 2


def test_an_attack_on_someone_elsewhere_is_only_called_out():
    doc, entry = attacks.attack(before := mines(6), "d", [])
    assert (doc, entry.say) == (before, "20 damage, unless you defend or avoid.")


def test_an_attack_brings_down_a_structure():
    doc = changed(mines(6), "m", structures=(Structure("A dam", 13, id="dam"),))
    doc = attacked(doc, Target("m", "dam"))
    assert (strength_left(doc.sheet("m").structures[0]), left(doc)) == (0, (22, []))


def test_a_rival_can_answer_a_strike_and_what_gets_through_is_witnessed():
    doc = with_ally(mines(4, 4), role="npc", champion_of="i")
    doc, _ = roll(doc, "strike", 1, 2, target=Target("z"), witnessed=True)
    assert (left(doc, "z"), powers(doc)) == ((22, [10]), [500])
    blow = doc.sheet("z").attacks[0]
    doc, _ = roll(doc, "defend", 4, by="z", incoming=10, answers=blow.id, target=Target("z"))
    assert (left(doc, "z"), powers(doc)) == ((16, []), [494])


def test_nothing_waits_on_a_master_who_has_retired():
    doc = attacked(attacked(mines(6, conviction=9)))
    assert left(attacks.take_attack(doc, "m", doc.sheet("m").attacks[0].id).doc) == (0, [])


@pytest.mark.parametrize(
    ("change", "reason"), [({"conviction": 0}, "broken"), ({"qualities": ()}, "no damage")]
)
def test_the_broken_and_the_harmless_do_not_attack(change, reason):
    with pytest.raises(Refused, match=reason):
        attacked(changed(mines(6), "d", **change))


def test_an_attacker_is_named_only_while_in_the_scene_and_never_in_a_copy():
    doc = attacked(mines(6))
    files = (doc, changed(doc, "d", present=False), character_copy(doc, "m"))
    assert [attack_text(each, each.sheet("m")) for each in files] == [
        "Drakon attacks for 20.",
        *["Attacked for 20."] * 2,
    ]
    assert files[-1].sheet("m").attacks[0].attacker == ""
