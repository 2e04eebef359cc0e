import pytest

from sheetapp.games.plasticine.rules import rounds
from sheetapp.games.plasticine.rules.derived import body
from tests.app.campaign.builders import add
from tests.games.plasticine.builders import bodies, campaign, example, fighter, hero, offered
from tests.keyboard import keys


def test_an_area_attack_shows_its_odds_against_all_who_are_caught(player):
    mage = hero("Mage", present=True, powers=offered("Fire blast"))
    player.open(campaign(mage, *(hero(name, role="npc", present=True) for name in ("Ann", "Bo"))))
    assert player.odds.startswith("34% to hit.")
    player.pick("Also in the area", "Bo")
    assert player.odds.startswith("46% to hit someone. 21% to hit both. How many are hit")


def test_the_gm_runs_a_fight_with_a_restart_and_a_changing_cast(player):
    vera = hero("Vera", present=True, powers=offered("Sword"))
    thug = hero("Thug", role="npc", present=True, powers=offered("Club", "Armour"))
    player.open(campaign(vera, thug))
    player.use_real_dice()
    player.click("Players call")
    player.click("Roll ACT for the round")
    player.throw("5 5 5")
    player.type("Called ACT", 17, enter=True)
    assert [sheet.name for sheet in rounds.to_act(player.doc)] == ["Vera", "Thug"]
    player.click("Hold the action")

    add(player, "NPC 1\n")
    player.type_cell("Cast", 2, 9, "4d6+1")
    assert player.doc.sheets[2].powers[0].parts[0].amount == 13
    player.restart()
    player.click("Roll ACT for the round")
    player.throw("5 4 4")
    assert "Thug acts; 1 to follow." in player.text
    player.click_cell("Cast", 1)
    player.pick("Conditions", "They call their DEF*")
    player.type("Their roll", 9)
    player.click("Roll ACC 3d6")
    player.throw("3 3 4", "4 4")
    assert body(player.doc.sheet("Vera")) == 22
    player.click("Done")
    assert "Round 1 is over." in player.text
    player.click_cell("Cast", 1)
    player.click("Next round")
    player.throw("6 6 6", "1 1 1")
    assert player.doc.round == 2
    player.press("Ctrl+Z")

    player.click_cell("Cast", 1)
    player.type("Damage", 40)
    assert "40 − 2 resistance = 38. Thug: Body 30 → 0, unconscious." in player.text
    player.click("Hurt")
    player.pick("More for the scene", "Awards and time…")
    player.click("New session")
    assert [body(sheet) for sheet in player.doc.sheets] == [30, 30, 30]
    assert (player.doc.round, player.doc.session) == (0, 2)


def test_the_gm_marks_a_problem_and_awards_the_party(player):
    player.open(example("The Night"))
    player.click("Problems: 3 due")
    player.click_cell("The party's problems", 1)
    player.click("It came up")
    player.click("Close")
    assert player.find("Problems: 2 due")
    player.pick("More for the scene", "Awards and time…")
    keys("4\t1\n")
    assert [sheet.awarded for sheet in player.doc.party] == [4, 4]
    assert [sheet.fate_points for sheet in player.doc.party] == [3, 1]


def goons(player, count=5):
    player.open(campaign(*(fighter(f"Goon {i}", has_package=True) for i in range(count))))
    player.use_real_dice()
    player.click_cell("Cast", 0)
    player.press("Ctrl+A")


def test_a_called_attack_on_five_goons_is_one_entry(player):
    goons(player)
    player.type("Called attack", "ACC 17, effect 9", enter=True)
    player.throw(*("3 3 3 3 3", "6 6 6 6 6") * 2, "1 1 1 1 1")
    assert (bodies(player.doc), len(player.doc.journal)) == ([21, 30, 21, 30, 21], 1)


@pytest.mark.parametrize("hit", [0, 1])
def test_after_a_called_acc_the_next_number_is_its_effect_on_those_hit(player, hit):
    goons(player, 2)
    player.pick("Statistic", "Move")
    player.type("Called attack", "17", enter=True)
    player.throw(*("1 1 1 1 1" if i == hit else "6 6 6 6 6" for i in range(2)))
    keys("3\n")
    cast = player.find("Cast").model()
    state = [column.title for column in cast.columns].index("State")
    held = [cast.index(i, state).data() for i in range(2)]
    assert held == ["Move 0 m" if i == hit else "" for i in range(2)]
    assert player.find("Statistic").currentText() == "Body"
    player.pick("End adjustment", "Move*")
    assert not any(sheet.adjustments for sheet in player.doc.sheets)


def test_a_new_round_selects_whoever_acts_even_if_they_led_the_last(player):
    player.open(campaign(hero("Vera", present=True), hero("Thug", role="npc", present=True)))
    player.use_real_dice()
    for _ in range(2):
        player.click_cell("Cast", 1)
        player.click("Roll ACT for the round")
        player.throw("6 5 5", "2 2 2")
        assert [each.name for each in player.find("Cast").selected_rows()] == ["Vera"]
    assert player.doc.round == 2
