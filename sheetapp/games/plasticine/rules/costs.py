"""What each thing costs, with its working. Every number is exact."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor, prod
from typing import NamedTuple

from msgspec import Struct

from sheetapp.core.text import plural
from sheetapp.games.plasticine.model.power import Limitation, Modifier, Part, Power
from sheetapp.games.plasticine.model.traits import Extra, Skill
from sheetapp.games.plasticine.rules import variants
from sheetapp.games.plasticine.rules.notation import number_text
from sheetapp.games.plasticine.rules.parts import KINDS
from sheetapp.games.plasticine.rules.wording import modifier_text, part_name

MAX_STEPS = 10


class Term(NamedTuple):
    """One step of a working, such as `× 4`, and what it stands for."""

    text: str
    meaning: str = ""


class Price(Struct, frozen=True):
    """`raw` is the raw strength: the cost before limitations."""

    points: int
    raw: Fraction
    terms: tuple[Term, ...]

    @property
    def working(self) -> str:
        return " ".join(term.text for term in self.terms)


def pip_price(statistic: str, later: bool) -> int:
    """The price of a pip of an attribute."""
    return 3 if later and statistic.strip().upper() == "ACT" else 1


def log_factor(number: Fraction) -> int:
    """1 + log₂, to the nearest whole and at least 1.

    log₂ x rounds to k when 2^(2k) ≤ 2x² < 2^(2k + 2), which whole numbers can decide.
    """
    return 1 + max(0, floor(2 * number * number).bit_length() - 1) // 2


def factor(part: Part, modifier: Modifier, later: bool) -> Fraction:
    amount = Fraction(modifier.amount)
    match modifier.kind:
        case "range" if later and part.adjusts:
            # Whoever is in the next square, 1 m off, can be reached without range.
            return Fraction(1 if amount <= 1 else 2 if amount <= 30 else "2.5")
        case "area" if part.adjusts:
            return Fraction(log_factor(1 + amount))
        case "range" | "area" | "slow healing" | "recipients":
            return Fraction(log_factor(amount))
        case "other resistance":
            return Fraction(2 ** min(MAX_STEPS, ceil(amount)))
        case "flexible" | "custom":
            return amount
        case _:
            return Fraction(2)


def unit_price(part: Part, later: bool) -> Fraction:
    """The base price of a pip, point, metre or class of a part."""
    if part.kind == "attribute":
        return Fraction(pip_price(part.statistic, later))
    return KINDS[part.kind].price


def base_cost(part: Part, later: bool) -> int:
    return ceil(part.amount * unit_price(part, later))


def factors(part: Part, later: bool) -> list[tuple[Fraction, str]]:
    improves = [(Fraction(2), "improve")] if part.kind == "improve" else []
    return improves + [(factor(part, each, later), modifier_text(each)) for each in part.modifiers]


def raw_strength(part: Part, later: bool) -> Fraction:
    return prod((each for each, _ in factors(part, later)), start=Fraction(base_cost(part, later)))


def divisor(limitations: Sequence[Limitation]) -> Fraction:
    return sum((Fraction(each.value) for each in limitations), Fraction(1))


def power_price(power: Power, later: bool) -> Price:
    """What a power costs on its own."""
    return _parts_price(power.parts, power.limitations, later)


def power_prices(powers: Sequence[Power], later: bool) -> list[Price]:
    """What is paid for each power of a list, where a variant costs a tenth of its main power."""
    prices = []
    for power, main in zip(powers, variants.mains(powers), strict=True):
        price = power_price(power, later)
        if main is not power:
            whole = power_price(main, later).points
            points = max(1, whole // 10)
            terms = (Term(str(whole), main.title), Term("÷ 10", "variant"))
            price = Price(points, price.raw, (*terms, _result(points, Fraction(whole, 10))))
        prices.append(price)
    return prices


def skill_price(skill: Skill) -> Price:
    raw = -(-skill.pips // 3) if skill.kind == "background" else skill.pips
    return _limited(Fraction(raw), [Term(str(raw))], skill.limitations)


def extra_price(extra: Extra, later: bool) -> Price:
    raw = extra.pips * pip_price(extra.attribute, later)
    return _limited(Fraction(raw), [Term(str(raw))], extra.limitations)


def helper_price(own_points: int, count: int) -> Price:
    """Ruling: part of a doubling costs the doubling, so three helpers cost as four."""
    each, times = max(1, own_points // 5), 1 + (count - 1).bit_length()
    terms = [Term(str(own_points), "its own CP"), Term("÷ 5", "helper")]
    terms.append(_result(each, Fraction(own_points, 5)))
    if times > 1:
        terms[-1] = Term(f"{terms[-1].text},")
        terms += [Term(f"× {times}", f"{count} of them"), Term(f"= {each * times}", "CP")]
    return Price(each * times, Fraction(own_points), tuple(terms))


@lru_cache(maxsize=4096)
def _parts_price(
    parts: tuple[Part, ...], limitations: tuple[Limitation, ...], later: bool
) -> Price:
    terms: list[Term] = []
    for part in parts:
        terms.append(Term(f"{'+ ' if terms else ''}{base_cost(part, later)}", part_name(part)))
        terms += [Term(f"× {_operand(each)}", why) for each, why in factors(part, later)]
    if len(parts) > 1 and divisor(limitations) != 1:
        terms[0] = terms[0]._replace(text=f"({terms[0].text}")
        terms[-1] = terms[-1]._replace(text=f"{terms[-1].text})")
    raw = sum((raw_strength(part, later) for part in parts), Fraction())
    return _limited(raw, terms or [Term("0", "no game effect")], limitations)


def _limited(raw: Fraction, terms: list[Term], limitations: Sequence[Limitation]) -> Price:
    """Ruling: a final cost rounds to the nearest, halves up."""
    by = divisor(limitations)
    points = floor(raw / by + Fraction(1, 2))
    if by != 1:
        terms.append(Term(f"÷ {_operand(by)}", plural(len(limitations), "limitation")))
    if len(terms) > 1:
        terms.append(_result(points, raw / by))
    return Price(points, raw, tuple(terms))


def _result(points: int, exact: Fraction) -> Term:
    return Term(f"= {points}", "CP") if points == exact else Term(f"≈ {points}", "CP, rounded")


def _operand(number: Fraction) -> str:
    text = number_text(number)
    return f"({text})" if "/" in text else text
