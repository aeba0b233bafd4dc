"""Korean particles, whose form follows the last sound of the word before them.

`web/src/particles.ts` is the same for the browser.
"""

import re
import unicodedata

_FIRST_SYLLABLE, _FINALS, _RIEUL = ord("가"), 28, 8
_DIGITS = "영일이삼사오육칠팔구"
# A syllable that ends as a Latin name does. Other endings depend on the name: 잭, but 마크.
_LATIN = {r"(l|le)$": "일", r"(m|n|ng|ne)$": "삼", r"([aiouyrswxzfvh]|[^m]e)$": "사"}


def with_particle(word: str, pair: str) -> str:
    """`pair` is the form after a consonant, then that after a vowel: `이/가`, `으로/로`."""
    closed, open_ = pair.split("/")
    final = _final_of(word)
    if final is None:
        return f"{word}(으)로" if open_ == "로" else f"{word}{closed}({open_})"
    return word + (open_ if not final or (final == _RIEUL and open_ == "로") else closed)


def _final_of(word: str) -> int | None:
    """The last syllable's final consonant, 0 if it has none, or None if we cannot tell."""
    letters = re.sub(r"[\W_]+$", "", unicodedata.normalize("NFC", word).lower())
    last = letters[-1:]
    if last and last in "0123456789":
        last = _DIGITS[int(last)]
    last = next((like for ending, like in _LATIN.items() if re.search(ending, letters)), last)
    return (ord(last) - _FIRST_SYLLABLE) % _FINALS if "가" <= last <= "힣" else None
