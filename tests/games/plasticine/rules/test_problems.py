from sheetapp.core.campaign import passing_time
from sheetapp.core.campaign.hand_out import character_copy
from sheetapp.core.record import replace
from sheetapp.games.plasticine.game import GAME
from sheetapp.games.plasticine.model.traits import Problem
from sheetapp.games.plasticine.rules import problems
from tests.games.plasticine.builders import campaign, hero

PROBLEMS = (Problem("Rare", id="Rare"), Problem("Common", common=True, id="Common"))


def test_a_problem_is_due_every_third_session_or_every_second_if_common():
    doc, due = campaign(hero(problems=PROBLEMS)), []
    for _ in range(6):
        due.append([each.problem.id for each in problems.statuses(doc) if each.due])
        for each in due[-1]:
            doc = problems.came_up(doc, "a", each).doc
        doc = passing_time.new_session(GAME, doc).doc
    assert due == [[], ["Common"], ["Rare"], ["Common"], [], ["Rare", "Common"]]
    assert character_copy(doc, "a").sheets[0] == replace(doc.sheets[0], complications=())


def test_a_reworded_problem_keeps_its_date():
    doc = problems.came_up(campaign(hero(problems=PROBLEMS), session=4), "a", "Rare").doc
    reworded = tuple(replace(each, name="New") for each in PROBLEMS)
    doc = doc.put(replace(doc.sheets[0], problems=reworded))
    assert [each.when for each in problems.statuses(doc)] == ["came up", "due now"]
    assert problems.statuses(replace(doc, session=5))[0].when == "session 7"
