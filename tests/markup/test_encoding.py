import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hyperlinker_core.markup import UnreadablePage, decode, scan

CONTENT_TYPE = '<META HTTP-EQUIV="Content-Type" CONTENT="text/html; CHARSET={}">'
UNSUPPORTED = ["utf-16-le", "utf-16-be", "utf-32"]  # the first two have no byte order mark


@pytest.mark.parametrize(
    ("source", "codec", "bom"),
    [
        ("Žluť\r\n", "utf-8", b""),
        ("<meta charset=latin1>Žluť", "utf-8", codecs.BOM_UTF8),
        ("Žluť", "utf-16-le", codecs.BOM_UTF16_LE),
        ("Žluť", "utf-16-be", codecs.BOM_UTF16_BE),
        ("<meta charset=utf-16>Žluť", "utf-8", b""),
        ("<meta charset=' Windows-1250'>Žluť", "cp1250", b""),
        (CONTENT_TYPE.format("latin2") + "Žluť", "iso8859-2", b""),
        ("<meta charset=iso-8859-1>“€”", "cp1252", b""),
        ("<meta charset=Shift_JIS>日本①", "cp932", b""),
        ("<meta charset=gb2312>中文𠀀", "gb18030", b""),
        (
            "<!--<meta charset=koi8-r>--><meta charset=rot13><meta charset=x-cp1251>Да",
            "cp1251",
            b"",
        ),
        (f"<!--{'-' * 5000}--><meta charset=cp1250>Žluť", "cp1250", b""),
        ("<?xml version='1.0' encoding='iso-8859-2'?>Žluť", "iso8859-2", b""),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_a_page_is_read_and_written_in_its_own_encoding(source, codec, bom):
    data = bom + source.encode(codec)
    decoded, encoding = decode(data)
    assert (decoded, encoding.encode(decoded)) == (source, data)


def test_an_http_charset_beats_the_page_and_yields_to_a_bom():
    source = "<meta charset=koi8-r>Žluť"
    assert decode(source.encode("cp1250"), "windows-1250")[0] == source
    assert decode(source.encode("utf-8-sig"), "windows-1250")[0] == source
    assert decode("Žluť".encode(), "no\0such\udcff")[0] == "Žluť"


@pytest.mark.parametrize("label", [b"utf-8", b"windows-1250"])
def test_stray_bytes_come_back_and_never_reach_the_prose(label):
    data = b"<meta charset=%s><h1>a\x81</h1><a href='\x81' class=\"\x81\">b</a>" % label
    source, encoding = decode(data)
    prose = scan(source)
    assert encoding.encode(source) == data
    assert (prose.title, prose.links[0].href, prose.links[0].classes) == ("a�", "�", "�")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"<meta charset=shift_jis>\x87\x90", "would change.*save it as UTF-8"),
        (codecs.BOM_UTF16_LE + b"a\0b", "would change.*save it as UTF-8"),
    ],
)
def test_a_page_that_would_be_harmed_is_refused_unless_it_is_only_read(data, message):
    with pytest.raises(UnreadablePage, match=message):
        decode(data)
    assert decode(data, lenient=True)[0][-1] in "≒�"


@pytest.mark.parametrize("lenient", [False, True])
@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"a\nb\x9e", r"not UTF-8 \(byte 0x9E on line 2\).*<meta charset"),
        (b"<meta charset=iso-2022-kr>\x9e", "names no known encoding"),
        *(("<p>Hus".encode(codec), "save it as UTF-8") for codec in UNSUPPORTED),
    ],
)
def test_an_encoding_is_never_guessed(data, message, lenient):
    with pytest.raises(UnreadablePage, match=message):
        decode(data, lenient=lenient)


@given(st.binary(), st.sampled_from("utf-8 utf-16 cp1250 sjis euc-kr big5 iso-2022-jp".split()))
def test_any_bytes_come_back_or_are_refused(data, label):
    data = b"<<<<" + data  # neither a byte order mark nor a NUL
    decode(data, label, lenient=True)[0].encode()
    try:
        source, encoding = decode(data, label)
    except UnreadablePage:
        assert label not in ("utf-8", "cp1250")
    else:
        assert encoding.encode(source) == data
