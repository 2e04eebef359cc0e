"""Pips as dice, and exact numbers, to and from text."""

import re
from fractions import Fraction

from sheetapp.core.record import Refused
from sheetapp.games.plasticine.model.units import MAX_PIPS

_SIGNS = str.maketrans({",": ".", "¼": "1/4", "½": "1/2", "¾": "3/4", "⅓": "1/3", "⅔": "2/3"})


def dice_text(pips: int) -> str:
    """3 pips are a die: 10 is `3d6+1`, and 2 is `2`."""
    dice, flat = divmod(pips, 3)
    if not dice:
        return str(flat)
    return f"{dice}d6+{flat}" if flat else f"{dice}d6"


def parse_pips(text: str) -> int:
    """Read `10`, `3d6+1`, `3D6 + 1`, `3D+1` or `d6`."""
    typed = text.strip().lower()
    if plain := re.fullmatch(r"\+?(\d{1,9})(?:\s*pips?)?", typed):
        pips = int(plain[1])
    elif dice := re.fullmatch(r"\+?(\d{0,9})\s*d\s*6?(?:\s*\+\s*(\d{1,9}))?", typed):
        pips = 3 * int(dice[1] or 1) + int(dice[2] or 0)
    else:
        raise Refused(f"“{text[:20]}” is neither pips nor dice. Type 10, or 3d6+1.")
    if pips > MAX_PIPS:
        raise Refused(f"That is {pips} pips, and the most is {MAX_PIPS} ({dice_text(MAX_PIPS)}).")
    return pips


def number_text(number: Fraction | int) -> str:
    """A decimal where three places are exact, and otherwise a fraction."""
    thousandths = Fraction(number) * 1000
    if thousandths.denominator > 1:
        return str(number)
    whole, rest = divmod(thousandths.numerator, 1000)
    return f"{whole}.{rest:03}".rstrip("0").rstrip(".")


def parse_exact(text: str, least: Fraction | int = 0, most: int = 99) -> str:
    """Read `0.5`, `0,5`, `.5`, `1/2` or `½`, and give it as it is stored."""
    typed = text.strip()
    typed = (typed.translate(_SIGNS) if len(typed) == 1 else typed.replace(",", ".")).lstrip("×x+")
    if not re.fullmatch(r"\d{1,9}\.?|\d{0,9}\.\d{1,3}|\d{1,3}/[1-9]\d{0,2}", typed):
        raise Refused(f"“{text[:20]}” is not a number. Type one such as 2, 0.25 or 1/3.")
    if not least <= (number := Fraction(typed)) <= most:
        raise Refused(f"Type a number from {number_text(least)} to {most:,}.")
    return number_text(number)


def parse_called_attack(text: str) -> tuple[int, int | None]:
    """Read `ACC 17, effect 9` or `17 9`, or an ACC alone."""
    numbers = r"(?:acc:?\s*)?(\d{1,5})(?:(?:[\s,;]*effect:?\s*|[\s,;/]+)(\d{1,5}))?\.?"
    if not (called := re.fullmatch(numbers, text.strip().lower())):
        raise Refused(
            "Type the ACC and the effect that were called, such as 17 9, or only the ACC."
        )
    return int(called[1]), int(called[2]) if called[2] else None


def parse_metres(text: str) -> str:
    """Read `30`, `30 m`, `1 km` or `1,000`."""
    typed = text.strip().lower()
    scale = 1000 if typed.endswith("km") else 1
    typed = typed.removesuffix("m").removesuffix("k").strip()
    if re.fullmatch(r"[1-9]\d{0,2}([, ]\d{3})+", typed) and scale == 1:
        typed = re.sub(r"[, ]", "", typed)
    return number_text(Fraction(parse_exact(typed, most=9_999_999 // scale)) * scale)


def metres_text(metres: Fraction | int) -> str:
    if metres >= 1000 and not metres % 100:
        return f"{number_text(Fraction(metres) / 1000)} km"
    return f"{number_text(metres)} m"
