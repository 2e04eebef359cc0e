from sheetapp.core.record import replace
from sheetapp.games.plasmic.model import Category, Listing, Option, Spell
from sheetapp.games.plasmic.rules.catalogue import shipped
from tests.printing.pdf_reader import assert_tidy, character, pages_of, printed, text_of


def test_the_pdf_prints_each_hosted_spell_with_its_prices_on_two_pages():
    longest = sorted(shipped(), key=lambda each: len(repr(each)))[-7:]
    spells = tuple(Spell(each, "mind", "unsettled", id=each.id) for each in longest)
    pdf = printed(character("plasmic", flexibility=3, spells=spells), paper="letter").pdf
    assert_tidy(pdf)
    assert len(pages_of(pdf)) == 2
    text = text_of(pdf).replace(" ", "")
    for option in (o for each in longest for c in each.categories for o in c.options):
        assert f"{option.price}{option.text}".replace(" ", "") in text
    for each in longest:
        assert each.when_accommodating.replace(" ", "") in text
        assert each.when_unsettled.replace(" ", "") in text
    assert "housespell" in text
    assert "Housedice." in text


def test_an_option_taller_than_a_page_in_its_column_flows_on():
    options = [Option(0, "MMMM " * 250), *(Option(n, "a fair deal more " * 3) for n in (1, 2, 3))]
    categories = (Category("Size", tuple(options)),)
    doc = character("plasmic")
    spell = replace(doc.sheets[0].spells[0], listing=Listing(name="Long", categories=categories))
    pdf = printed(doc.put(replace(doc.sheets[0], spells=(spell,))), paper="letter").pdf
    assert_tidy(pdf)
    assert text_of(pdf).count("MMMM") == 250
