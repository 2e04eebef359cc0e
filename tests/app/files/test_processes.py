import time
from random import Random

from tests.app.files.file_helpers import notes_in
from tests.app.files.kills import in_library, kill, start_typing
from tests.app.files.typing_process import KEY_MS
from tests.storage.builders import character, each_kind, posix


@each_kind
def test_a_killed_app_leaves_a_file_that_opens_with_all_but_the_last_second(home, make):
    doc = make()
    assert kill(home, doc, Random(doc.game + doc.kind)).keys_lost <= 1000 // KEY_MS


@posix
def test_two_instances_typing_into_one_file_both_keep_their_work(home):
    path = in_library(home, character())
    with start_typing(home, path, "one") as one, start_typing(home, path, "two") as two:
        for app in (one, two):
            app.stdout.readline()
        time.sleep(1)
        for app in (one, two):
            app.terminate()
        last = [[*app.stdout][-1].split()[0] for app in (one, two)]
    found = sorted(map(notes_in, path.parent.glob("*.json")))
    assert found == [f"one {last[0]}", f"two {last[1]}"]
