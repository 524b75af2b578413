"""Puts titles in the alphabetical order of a language.

The system's locales would give another order on each machine, and ICU is too large for one list.
"""

import re
import unicodedata
from functools import cache

# In each group, the letters after the first follow it in the alphabet: Czech has `ch` after `h`.
# Letters joined by `=` rank alike. Any other letter with an accent stands with its plain letter.
_CYRILLIC = "г,ґ д,ђ,ѓ е,є з,ѕ и,і,ї,й,ј л,љ н,њ т,ћ,ќ у,ў ч,џ"
_OWN_LETTERS = {
    "cs": "c,č h,ch r,ř s,š z,ž",
    "da": "y=ü z,æ=ä,ø=ö,å=aa",
    "es": "n,ñ",
    "et": "s,š,z,ž w,õ,ä,ö,ü",
    "fi": "z,å,ä,ö",
    "hu": "c,cs d,dz,dzs g,gy l,ly n,ny o,ö=ő s,sz t,ty u,ü=ű z,zs",
    "is": "a,á d,ð e,é i,í o,ó u,ú y,ý z,þ,æ,ö",
    "lt": "c,č i=y s,š z,ž",
    "lv": "c,č g,ģ i,y k,ķ l,ļ n,ņ s,š z,ž",
    "no": "y=ü z,æ=ä,ø=ö,å=aa",
    "pl": "a,ą c,ć e,ę l,ł n,ń o,ó s,ś z,ź,ż",
    "ro": "a,ă,â i,î s,ș=ş t,ț=ţ",
    "sk": "a,ä c,č h,ch o,ô r,ř s,š z,ž",
    "sl": "c,č,ć d,đ s,š z,ž",
    "sr": "c,č,ć d,dž,đ l,lj n,nj s,š z,ž",
    "sv": "z,å,ä=æ,ö=ø",
    "tr": "c,ç g,ğ h,ı o,ö s,ş u,ü",
    "vi": "a,ă,â d,đ e,ê o,ô,ơ u,ư",
}
# Unicode does not split these into a plain letter and an accent.
_PLAIN = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i"})
_TONES = re.compile("[\u0300\u0301\u0303\u0309\u0323]")
_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")
# Hungarian doubles a letter such as `sz` by its first sign alone: `ssz` is `sz` twice.
_HUNGARIAN_DOUBLE = re.compile(r"([cdglnstz])(?=\1)(cs|dzs|dz|[glnt]y|sz|zs)")
_SPACE, _NUMBER, _LETTER = range(3)

_Rank = tuple[int, int, int]  # the sort of sign, its number, and its place after that letter


def sort_key(title: str, language: str) -> list[_Rank]:
    """Case and punctuation do not count, and `Part 9` comes before `Part 10`."""
    own, pieces = _alphabet(language)
    title = title.translate(_TURKISH_CAPITALS) if language == "tr" else title
    title = unicodedata.normalize("NFKC", title).casefold()
    title = _HUNGARIAN_DOUBLE.sub(r"\2\2", title) if language == "hu" else title
    key: list[_Rank] = []
    for piece in pieces.findall(title):
        if piece in own:
            key.append(own[piece])
        elif piece.isdecimal():
            key.append((_NUMBER, int(piece), 0))
        elif piece.isspace():
            key += [(_SPACE, 0, 0)] if key else []
        else:
            plain = unicodedata.normalize("NFD", piece).translate(_PLAIN)
            # Vietnamese `ấ` is the letter `â` with a tone.
            if (letter := unicodedata.normalize("NFC", _TONES.sub("", plain))) in own:
                key.append(own[letter])
            else:
                key += ((_LETTER, ord(each), 0) for each in plain if each.isalpha())
    return key


@cache
def _alphabet(language: str) -> tuple[dict[str, _Rank], re.Pattern[str]]:
    """The ranks of the language's own letters, and a pattern that cuts a text into letters."""
    groups = (group.split(",") for group in f"{_CYRILLIC} {_OWN_LETTERS.get(language, '')}".split())
    own = {
        letter: (_LETTER, ord(group[0][0]), place)
        for group in groups
        for place, alike in enumerate(group)
        for letter in alike.split("=")
    }
    longest_first = sorted(own, key=len, reverse=True)
    return own, re.compile(rf"{'|'.join(longest_first)}|\d{{1,18}}|.")
