from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QWidget

from sheetapp.ui.layout import STRETCH, OnDemand, Scrolled, add, box, column, row, set_shown, wants
from sheetapp.ui.newspaper import Newspaper
from sheetapp.ui.reflow import Flow, Grid
from sheetapp.ui.settling import prepare_to_show, settle_layouts


def block(width, height=20):
    widget = QWidget()
    widget.setMinimumSize(width, height)
    return widget


def lay_out(layout, width):
    layout.invalidate()
    layout.setGeometry(QRect(0, 0, width, layout.heightForWidth(width)))


def lines(layout, blocks, width):
    """How many of the blocks are on each line."""
    lay_out(layout, width)
    tops = [each.y() for each in blocks]
    return [tops.count(top) for top in sorted(set(tops))]


def held(layout):
    frame = box(layout)
    frame.ensurePolished()
    return frame


def test_the_outer_row_wraps_before_the_rows_inside_it(qapp):
    a, b, c, d = blocks = [block(100) for _ in range(4)]
    _frame = held(layout := row(row(a, b, gap=0), row(c, d, gap=0), gap=0))
    assert [lines(layout, blocks, width) for width in (400, 399, 199)] == [[4], [2, 2], [1] * 4]
    assert layout.minimumSize().width() == 100


def test_shares_divide_the_width_but_leave_each_part_what_it_wants(qapp):
    a, b = block(10), wants(300, block(10))
    _frame = held(layout := row((a, 3), (b, 1), gap=0))
    lay_out(layout, 2000)
    assert (a.width(), b.width()) == (1500, 500)
    lay_out(layout, 800)
    assert (a.width(), b.width()) == (500, 300)


def test_a_grid_evens_out_its_lines(qapp):
    blocks = [block(50) for _ in range(9)]
    _frame = held(layout := Grid(*blocks, least=100, gap=0))
    assert [lines(layout, blocks, width) for width in (900, 800, 350)] == [[9], [5, 4], [3, 3, 3]]


def test_a_card_keeps_its_column_when_another_grows(qapp):
    blocks = [block(50, 100) for _ in range(4)]
    _frame = held(layout := Newspaper(least=300, most=600, gap=0))
    add(layout, *blocks)
    lay_out(layout, 600)
    blocks[0].setMinimumHeight(900)
    lay_out(layout, 600)
    assert [(b.x(), b.y()) for b in blocks] == [(0, 0), (0, 900), (300, 0), (300, 100)]


@given(
    st.lists(st.tuples(st.integers(1, 200), st.integers(0, 3), st.booleans()), max_size=8),
    st.integers(200, 900),
    st.sampled_from([row, Flow, Grid]),
)
def test_parts_never_overlap_stick_out_or_shrink(qapp, parts, width, make):
    layout, blocks = make(), [block(least) for least, _, _ in parts]
    for widget, (_, share, stretched) in zip(blocks, parts, strict=True):
        add(layout, (widget, share), *([STRETCH] if stretched and make is row else []))
    _frame = held(column(layout))
    lay_out(layout, width)
    places = [each.geometry() for each in blocks]
    assert all(layout.geometry().contains(place) for place in places)
    assert not any(a.intersects(b) for i, a in enumerate(places) for b in places[:i])


def test_a_prepared_page_is_laid_out_as_any_other(qtbot):
    def shown(prepare):
        blocks = [block(100) for _ in range(6)]
        inner = box(column(box(row(*blocks[:3])), Scrolled(Flow(*blocks[3:]))))
        qtbot.addWidget(window := box(column(inner)))
        window.resize(260, 300)
        prepare(window)
        window.show()
        settle_layouts()
        return window, [each.mapTo(window, QPoint()) for each in blocks], blocks

    (_, usual, _), (window, prepared, blocks) = shown(lambda _: None), shown(prepare_to_show)
    assert prepared == usual and len({place.y() for place in usual}) == 4

    window.hide()
    blocks[0].hide()
    prepare_to_show(window)  # no resizing is due now, so it must leave the layouts alone
    window.show()
    settle_layouts()
    assert blocks[1].x() == 0


def test_a_control_on_demand_is_made_once_when_shown_or_asked_for(qtbot):
    made = []
    parts = [OnDemand(lambda: made.append(each := block(50)) or each) for _ in range(2)]
    qtbot.addWidget(window := box(row(*parts)))
    for part in parts:
        set_shown(part, False)
    window.show()
    assert not made
    for shown in (True, False, True):
        set_shown(parts[0], shown)
    assert made == [parts[0].made()] and made[0].isVisible()
    assert parts[1].if_made is None and not parts[1].made().isVisible()
