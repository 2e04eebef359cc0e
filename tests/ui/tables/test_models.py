import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QObject, QPersistentModelIndex
from PySide6.QtTest import QAbstractItemModelTester

from sheetapp.core.tables.columns import Column
from sheetapp.ui.tables.models import RowsModel


@given(st.lists(st.lists(st.integers(0, 9), unique=True), max_size=6), st.booleans())
def test_a_model_reaches_any_rows_without_a_reset(qapp, lists, keyed):
    owner = QObject()
    model = RowsModel(owner, [Column("N", str)], (lambda row: row) if keyed else None)
    QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning, owner)
    model.modelReset.connect(lambda: pytest.fail("reset"))
    for rows in lists:
        held = {row: QPersistentModelIndex(model.index(i, 0)) for i, row in enumerate(model.rows)}
        model.show_rows(rows)
        assert [model.index(i, 0).data() for i in range(model.rowCount())] == list(map(str, rows))
        for row, index in held.items() if keyed else ():
            assert index.row() == (rows.index(row) if row in rows else -1)
