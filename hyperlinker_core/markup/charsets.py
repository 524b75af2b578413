"""From the labels that pages give their encodings to Python's codecs, as browsers read them."""

import codecs
import re

from hyperlinker_core.markup.tokens import WHITE_SPACE

# The codecs that browsers have. For each, the labels that Python lacks or takes more narrowly.
_LABELS = {
    "utf-8": "unicode-1-1-utf-8 unicode11utf8 unicode20utf8 x-unicode20utf8",
    "utf-16-le": "utf-16 unicode unicodefeff ucs-2 csunicode iso-10646-ucs-2",
    "utf-16-be": "unicodefffe",
    "cp1252": "iso8859-1 ascii x-user-defined",
    "cp1254": "iso8859-9",
    "cp874": "iso8859-11 tis-620 dos-874",
    "iso8859-6": "iso-8859-6-e iso-8859-6-i csiso88596e csiso88596i",
    "iso8859-7": "sun_eu_greek",
    "iso8859-8": "iso-8859-8-e iso-8859-8-i csiso88598e csiso88598i logical visual",
    "iso8859-15": "csisolatin9",
    "koi8-r": "koi koi8",
    "koi8-u": "koi8-ru",
    "mac-roman": "mac csmacintosh x-mac-roman",
    "mac-cyrillic": "x-mac-cyrillic x-mac-ukrainian",
    "gb18030": "gb2312 gbk csgb2312 gb_2312 gb_2312-80 x-gbk",
    "big5hkscs": "big5 cn-big5 x-x-big5",
    "euc_jp": "cseucpkdfmtjapanese x-euc-jp",
    "cp932": "shift_jis windows-31j x-sjis",
    "cp949": "euc_kr cseuckr csksc56011987 iso-ir-149 ks_c_5601-1989 ksc_5601",
}
_CODECS = {
    **{label: codec for codec, labels in _LABELS.items() for label in labels.split()},
    **{codec: codec for codec in (*_LABELS, "cp866", "iso2022_jp")},
    **{f"cp{number}": f"cp{number}" for number in range(1250, 1259)},
    **{f"iso8859-{part}": f"iso8859-{part}" for part in (2, 3, 4, 5, 10, 13, 14, 16)},
}
_LABEL = re.compile(r"[-\w.:]{1,40}", re.ASCII)


def codec_for(label: str) -> str | None:
    """The codec for a label; None if browsers know no such encoding."""
    label = label.strip(WHITE_SPACE).lower()
    if not _LABEL.fullmatch(label):
        return None
    label = re.sub(
        r"^iso-?8859-?(?=\d+$)", "iso8859-", re.sub("^(windows-|x-cp)(?=\\d+$)", "cp", label)
    )
    if label in _CODECS:
        return _CODECS[label]
    try:
        return _CODECS.get(codecs.lookup(label).name)
    except LookupError:
        return None
