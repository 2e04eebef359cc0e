from itertools import pairwise
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.storage.versions import (
    HOUR,
    MAX_HISTORY_BYTES,
    MAX_VERSIONS,
    Occasion,
    Version,
    versions_to_drop,
)

MINUTE = HOUR // 60
DAY = 24 * HOUR


def thinned(moments, size=1):
    sizes = {}
    for time, occasion in moments:
        sizes[Version(time, occasion, "", Path())] = size
        for version in versions_to_drop(sizes, time):
            del sizes[version]
    return list(sizes)


def test_a_year_of_evenings_leaves_dense_recent_versions_and_sparse_old_ones():
    times = [week * 7 * DAY + step * 5 * MINUTE for week in range(52) for step in range(36)]
    kept = [version.time for version in thinned((time, "edited") for time in times)]
    assert len(kept) == MAX_VERSIONS
    assert kept[0] == times[0] and kept[-2:] == times[-2:]
    assert sum(times[-1] - time < DAY for time in kept) >= 10
    assert all(new - old <= max(7 * DAY, (times[-1] - old) / 2) for old, new in pairwise(kept))


def test_large_versions_are_thinned_to_the_limit_on_bytes():
    assert len(thinned(((i * MINUTE, "edited") for i in range(30)), MAX_HISTORY_BYTES // 7)) == 7


@pytest.mark.parametrize(
    ("occasion", "age", "stays"),
    [
        *((each, 30 * DAY - 1, True) for each in ("replaced", "rescued", "restored", "upgraded")),
        *((each, 30 * DAY, False) for each in ("replaced", "rescued", "restored", "upgraded")),
        ("lost", 900 * DAY, True),
        ("unsaved", 900 * DAY, True),
        ("edited", HOUR, False),
    ],
)
def test_work_that_no_later_version_has_stays_30_days_or_until_answered(occasion, age, stays):
    moments = [(0, "opened"), (1, occasion), *((1 + age - i, "edited") for i in (2, 1, 0))]
    assert (1 in [each.time for each in thinned(moments, MAX_HISTORY_BYTES)]) == stays


def test_protected_versions_take_no_room_from_the_others():
    moments = [(i * MINUTE, "replaced" if i % 2 else "edited") for i in range(200)]
    kept = [each.occasion for each in thinned(moments)]
    assert (kept.count("replaced"), kept.count("edited")) == (100, MAX_VERSIONS)


@given(
    st.lists(st.sampled_from(get_args(Occasion)), min_size=1, max_size=40),
    st.integers(1, 2 * MAX_HISTORY_BYTES),
)
def test_within_a_month_only_routine_versions_go_and_never_the_first_or_last(occasions, size):
    moments = [(i * HOUR, occasion) for i, occasion in enumerate(occasions)]
    gone = set(moments) - {each[:2] for each in thinned(moments, size)}
    assert {occasion for _, occasion in gone} <= {"opened", "edited", "closed", "reloaded"}
    assert not gone & {moments[0], moments[-1]}
