import pytest

from sheetapp.games.plasmic.rules import casting
from sheetapp.games.plasmic.rules.catalogue import shipped
from sheetapp.games.plasmic.text import listing_notes
from tests.games.plasmic.builders import choosing, first, hosted, table, wizard


def test_weightlessness_has_the_books_prices_and_the_rest_are_marked_as_ours():
    book, *ours = shipped()
    prices = [[option.price for option in each.options] for each in book.categories]
    assert (book.source, prices) == ("book", [[0, 1, 2], [0, 1, 2, 3], [0, 1, 2]])
    assert len({each.name for each in ours}) == len(ours) >= 13
    assert all(each.source == "house" and each.wrinkle for each in ours)
    assert sum(each.magnitude == 1 for each in shipped()) >= 0.85 * len(shipped())


@pytest.mark.parametrize("entry", shipped(), ids=lambda each: each.name)
def test_a_spell_does_something_at_zero_and_cannot_have_everything_at_five(entry):
    assert all(each.options[0].price == 0 for each in entry.categories)
    dearest = sum(each.options[-1].price for each in entry.categories)
    assert dearest + entry.resettling.normal > 5


@pytest.mark.parametrize("tag", ["accommodating", "unsettled"])
@pytest.mark.parametrize("each", shipped(), ids=lambda each: each.name)
def test_a_casting_tells_the_table_of_its_own_tag_and_its_wrinkle(each, tag):
    doc = table(wizard(hosted(each.name, tag=tag)))
    told = "\n".join(casting.end_challenge(doc, "ilse", each.id, casting.BACK_DOWN).entry.lines)
    shown = "\n".join(listing_notes(first(doc)).values())
    for text in (told, shown):
        assert each.wrinkle in text
        assert (each.when_accommodating in text) == (tag == "accommodating")
        assert (each.when_unsettled in text) == (tag == "unsettled")


@pytest.mark.parametrize("each", shipped(), ids=lambda each: each.name)
def test_every_option_is_told_when_bought_and_runs_for_as_long_as_it_says(each):
    doc = casting.end_challenge(table(wizard(hosted(each.name))), "ilse", each.id, 9).doc
    for category in each.categories:
        for option in category.options:
            after, entry = casting.spend(choosing(doc, option.text), "ilse", each.id)
            assert f"{category.name}: {option.text} ({option.price})." in entry.lines
            hours = [effect.hours_left for effect in after.sheets[0].effects]
            assert hours or not option.lasts
            for words, wanted in (("a minute", 0), ("an hour", 1), ("for a day", 24)):
                if words in option.text:
                    assert hours == [wanted]
            if option.text.startswith(("until you", "for good")):
                assert hours == [None]
