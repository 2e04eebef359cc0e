from sheetapp.core.campaign.hand_out import character_copy
from sheetapp.core.record import replace
from sheetapp.games.plasticine.model.traits import Problem
from sheetapp.games.plasticine.rules import problems, scene
from tests.games.plasticine.builders import campaign, hero


def test_a_problem_is_due_every_third_session_or_every_second_if_common():
    doc, due = campaign(hero(problems=(Problem("Rare"), Problem("Common", common=True)))), []
    for _ in range(6):
        due.append([each.problem.name for each in problems.statuses(doc) if each.due])
        for name in due[-1]:
            doc = problems.came_up(doc, "a", name).doc
        doc = scene.new_session(doc, ["a"]).doc
    assert due == [[], ["Common"], ["Rare"], ["Common"], [], ["Rare", "Common"]]
    assert character_copy(doc, "a").sheets[0] == replace(doc.sheets[0], complications=())
