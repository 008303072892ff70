"""The order of names in the language that the box is speaking: `sorted(names, key=alphabetical)`.

Letters decide first, then their accents, and last their case, as in a telephone directory. That is
Unicode's usual order, for the scripts that the box can show. A language's `.po` file names the
letters that it puts somewhere else, as Spanish does ñ.
"""

import unicodedata
from functools import cache, lru_cache

from engine.language import tr_as

_USUAL = (
    " _-,.'()&0123456789abcdefghiıjklmnŋopqrstuvwxyzþ"
    "αβγδεζηθικλμνξοπρστυφχψω"
    "абвгдђеєжзѕиійјклљмнњопрстћуфхцчџшщъыьэюя"
)
_ACCENTS = "\u0301\u0300\u0306\u0302\u030c\u030a\u0308\u030b\u0303\u0307\u0327\u0328\u0304"
# What Unicode does not take apart into plain letters and accents.
_SPELT_OUT = {"æ": "ae", "œ": "oe", "’": "'", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ł": "l"}
_SPELT_OUT |= {"ß": "ss", "ς": "σ", "ŧ": "t", "ґ": "г"}
_CODE_POINTS = 0x110000
_STROKE = "\u0338"  # stands for what they lose by it

_Key = tuple[tuple[int, ...], tuple[tuple[int, ...], ...], str]  # letters, accents and case


@cache
def _alphabet(own_places: str) -> str:
    alphabet = _USUAL
    for after, *letters in (run.split("<") for run in own_places.split()):
        rest = "".join(letter for letter in alphabet if letter not in letters)
        alphabet = rest.replace(after, after + "".join(letters))
    return alphabet


def _place(sign: str, order: str) -> int:
    if sign in order:
        return order.index(sign)
    is_symbol = unicodedata.category(sign)[0] in "PS"  # those come before every letter
    return ord(sign) + (-_CODE_POINTS if is_symbol else len(order))


def alphabetical(name: str) -> _Key:
    """The key by which names are sorted."""
    # Translators: Not shown. If your alphabet has letters of its own, which are not sorted as a
    # plain letter with an accent, write where they come, such as n<ñ or z<å<ä<ö. Otherwise write -.
    return _key(name, _alphabet(tr_as("letters with a place of their own", "-")))


@lru_cache(maxsize=128)
def _key(name: str, alphabet: str) -> _Key:
    letters: list[int] = []
    accents: list[tuple[int, ...]] = []
    for letter in unicodedata.normalize("NFC", name.lower()):
        if letter in alphabet:
            parts = letter
        elif letter in _SPELT_OUT:
            parts = _SPELT_OUT[letter] + _STROKE
        else:
            parts = unicodedata.normalize("NFKD", letter)
        for part in parts:
            if accents and unicodedata.combining(part):
                accents[-1] += (_place(part, _ACCENTS),)
            else:
                letters.append(_place(part, alphabet))
                accents.append(())
    return tuple(letters), tuple(accents), name.swapcase()
