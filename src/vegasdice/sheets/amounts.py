"""Money as any locale writes it."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from ..rules.money import UNIT
from .spelling import VOCABULARY
from .winnings import MOST_AMOUNT

_CURRENCY = re.compile(
    rf"[$€£¥₩₹₽\\]|(?<![a-z])(?:{'|'.join(VOCABULARY['currencies'])})\.?(?![a-z])"
)
_AMOUNT = re.compile(rf"([\d.,' ]*?) ?(?:e\+?(\d\d?)|({'|'.join(VOCABULARY['scales'])})\.?)?")
_GROUPED = re.compile(r"\d+|\d{1,3}([.,' ])(?:\d{2,4}\1)*\d{3,4}")
_HANGUL = "일이삼사오육칠팔구"
_SIGNS = str.maketrans("’‘´٬٫−–—", "'''',---")


@lru_cache(4096)
def read_amount(text: str, scale: int = 1) -> int | str | None:
    """Dollars, None for no amount, or the code of what is wrong. `scale` is the column's unit."""
    text = unicodedata.normalize("NFKC", text[:100].translate(_SIGNS)).lower()
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    if not text.isalpha():  # Alone, "R" and "Won" are names rather than currencies.
        text = " ".join(_CURRENCY.sub(" ", text).split())
    if not text or text in VOCABULARY["nothing"]:
        return None
    text = re.sub(r"[.,]-+$|^['+] ?", "", text)
    owed = bool(re.fullmatch(r"-.*|.*-|\(.*\)", text))
    found = _AMOUNT.fullmatch(_from_hangul(text.strip("-() ")))
    if not found or not (readings := _readings(found[1])):
        return "amount_unknown"
    if found[2] or found[3]:
        readings = readings[-1:] if found[2] else readings
        scale = 10 ** int(found[2]) if found[2] else VOCABULARY["scales"][found[3]]
    # `90.000` could be ninety, but no note is: only a reading that the game allows counts.
    whole = {int(reading * scale) for reading in readings if reading * scale % UNIT == 0}
    if len(whole) != 1:
        return "amount_unclear" if whole or min(readings) * scale < 1000 else "amount_odd"
    amount = whole.pop()
    return "amount_huge" if amount > MOST_AMOUNT else -amount if owed else amount


def is_money(text: str, scale: int = 1) -> bool:
    amount = read_amount(text, scale)
    return isinstance(amount, int) and amount != 0


def looks_like_money(text: str, scale: int = 1) -> bool:
    """Also what no notes add up to, unless it may be a year."""
    odd = read_amount(text) in ("amount_odd", "amount_huge") and not re.fullmatch(r"\d{4}", text)
    return odd or is_money(text) or is_money(text, scale)


def is_absent(text: str) -> bool:
    return text.lower() in VOCABULARY["absent"]


def is_count(text: str) -> bool:
    """Small enough to count rounds, notes or chips."""
    return text.isdecimal() and len(text) <= 2


def is_number(text: str) -> bool:
    """Money, or what was meant as money."""
    return text == "=" or read_amount(text) not in (None, "amount_unknown")


def _from_hangul(text: str) -> str:
    """구만 is 9만, 십이만 is 12만, and 만 alone is 1만."""
    found = re.fullmatch(rf"(?:([{_HANGUL}]?)(십))?([{_HANGUL}]?) ?만", text)
    if not found:
        return text
    tens, ones = (_HANGUL.index(digit) + 1 if digit else 0 for digit in (found[1], found[3]))
    return f"{((tens or 1) * 10 if found[2] else 0) + ones or 1}만"


def _readings(digits: str) -> list[Fraction]:
    """The number with its last mark as a separator of thousands, and as a decimal point."""
    readings = []
    if _GROUPED.fullmatch(digits):
        readings.append(Fraction(re.sub(r"\D", "", digits)))
    found = re.fullmatch(r"(.*)([.,])(\d*)", digits)
    if found and found[2] not in found[1] and _GROUPED.fullmatch(found[1]):
        readings.append(Fraction(re.sub(r"\D", "", found[1]) + f".{found[3]}0"))
    return readings
