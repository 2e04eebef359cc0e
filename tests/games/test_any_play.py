"""After any run of edits, actions, undos and redos, nothing is broken and nothing is lost."""

import re
from importlib import import_module
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox
from shiboken6 import Shiboken

from sheetapp.core.dice import RandomDice
from sheetapp.core.diff import describe
from sheetapp.core.record import Refused, replace
from sheetapp.core.resources import examples
from sheetapp.core.rows import with_ids
from sheetapp.games import GAMES
from sheetapp.state.preferences import Preferences
from sheetapp.state.session import Session
from sheetapp.storage.codec import sheet_link_errors
from sheetapp.storage.disk import read_document, write_document
from tests.app.walking import boxes, pages
from tests.games.scene_moves import SCENE_MOVES, check_scenes
from tests.games.scrambling import renamed, reordered
from tests.player import settle

SEEDS = st.integers(0, 2**32)
# Entering what a box shows may write out a default, drop a needless override or tidy an order.
HARMLESS = re.compile(r"(: none → (yes|no|\d+)|: added|\d → none|in another order)$")


@pytest.mark.parametrize("example", [0, -1], ids=["character", "campaign"])
def test_any_play_keeps_the_rules_and_undoes_to_the_start(qapp, game, example, tmp_path):
    moves = import_module(f"tests.games.{game.info.id}.moves")
    start = read_document(examples(game.info.id)[example], GAMES)
    preferences = Preferences(tmp_path / "settings.ini")
    done = set()

    class Play(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.session = Session(game, start, preferences)

        @rule(seed=SEEDS)
        def act(self, seed):
            rng, session = Random(seed), self.session
            session.rng.seed(seed)
            for move in rng.choices(moves.MOVES, k=4):
                before, steps = session.doc, session.undo_stack.index()
                if session.roll(lambda doc, dice, move=move: move(doc, rng, dice)):
                    done.add(move)
                    assert session.doc.journal[:-1] == before.journal
                    assert session.undo_stack.index() == steps + 1
                else:
                    assert session.doc is before
                moves.check(session.doc)

        @rule(seed=SEEDS, text=st.text(max_size=12), merge=st.booleans())
        def edit(self, seed, text, merge):
            doc = self.session.doc
            sheet = Random(seed).choice(doc.sheets)
            assert self.session.edit(doc.put(replace(sheet, notes=text)), "Type", merge or None)

        @rule(seed=SEEDS)
        def change_the_cast(self, seed):
            doc, rng = self.session.doc, Random(seed)
            if doc.kind == "campaign":
                npc = replace(game.random_npc(doc, rng), present=True)
                doc = game.remove(doc.put(npc), [rng.choice(doc.sheets).id]).put(npc)
                assert self.session.edit(doc, "Change the cast")

        @rule(seed=SEEDS)
        def change_scenes(self, seed):
            session, rng = self.session, Random(seed)
            for move in rng.choices(SCENE_MOVES, k=3) if session.doc.kind == "campaign" else ():
                session.act(lambda doc, move=move: move(game, doc, rng))
                check_scenes(game, session.doc)

        @rule(steps=st.integers(-4, 3))
        def undo_or_redo(self, steps):
            self.session.undo_stack.setIndex(self.session.undo_stack.index() + steps)

        @invariant()
        def the_rules_hold(self):
            moves.check(self.session.doc)
            assert not list(sheet_link_errors(self.session.doc))

        def teardown(self):
            history = self.session.undo_stack
            history.setIndex(history.count())
            end = self.session.doc
            write_document(path := tmp_path / "play.json", end)
            assert read_document(path, GAMES) == end
            history.setIndex(0)
            assert self.session.doc == start
            history.setIndex(history.count())
            assert self.session.doc == end

    run_state_machine_as_test(Play, settings=settings(max_examples=15, stateful_step_count=30))
    assert len(done) >= 3


def played(doc, move, seed):
    """The document after a move, which is the same one whenever the seed is."""
    try:
        return with_ids(move(doc, Random(seed), RandomDice(Random(seed))).doc, Random(seed), doc)
    except Refused:
        return doc


def test_renaming_or_reordering_any_row_changes_no_number_now_or_at_the_next_move(game, doc):
    moves, rng = import_module(f"tests.games.{game.info.id}.moves"), Random(1)
    for seed, move in enumerate(rng.sample(moves.MOVES * 2, 2 * len(moves.MOVES))):
        figures, twin = moves.figures(doc), renamed(doc, rng)
        assert twin != doc and moves.figures(twin) == figures, "renamed"
        assert moves.figures(reordered(doc, rng)) == figures, "reordered"
        doc = played(doc, move, seed)
        assert moves.figures(played(twin, move, seed)) == moves.figures(doc), move


def test_after_any_play_every_box_shows_what_is_stored(player, game, doc):
    moves, rng = import_module(f"tests.games.{game.info.id}.moves"), Random(2)
    player.open(doc)
    session = player.session
    session.rng.seed(2)
    for page in pages(player):
        for move in rng.choices(moves.MOVES, k=6):
            session.roll(lambda doc, dice, move=move: move(doc, rng, dice))
        mixed = reordered(renamed(session.doc, rng), rng)
        assert session.edit(
            game.with_rules(replace(mixed, rules=session.doc.rules), mixed.rules), ""
        )
        for steps in (0, 2):
            session.undo_stack.setIndex(session.undo_stack.index() - steps)
            settle()
            for key, box in boxes(player.window.view.view).items():
                before = session.doc
                if Shiboken.isValid(box) and box.isEnabled():
                    enter_again(box)
                changes = [c for c in describe(before, session.doc) if not HARMLESS.search(c)]
                assert changes == [], (page, key)


def enter_again(box):
    """Enter just what the box shows. That changes the document only if it holds something else."""
    if isinstance(box, QLineEdit):
        box.textEdited.emit(box.text())
    elif isinstance(box, QSpinBox):
        box.valueChanged.emit(int(box.cleanText()))
    elif not isinstance(box, QComboBox) or box.currentIndex() >= 0:
        box.edited.emit(box.value())
