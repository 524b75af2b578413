"""Bytes to source and back, in the page's own encoding."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from hyperlinker_core.files import BYTE_ORDER_MARKS
from hyperlinker_core.markup.attributes import read_attributes
from hyperlinker_core.markup.charsets import codec_for
from hyperlinker_core.markup.limits import MAX_PAGE_BYTES, UnreadablePage
from hyperlinker_core.markup.tokens import tokens

_UNMARKED_UTF16 = {b"<\0": "utf-16-le", b"\0<": "utf-16-be"}
_WIDE = ("utf-16", "utf-32")
_FALLBACK = "cp1252"  # what most browsers take an undeclared legacy page for

_CHARSET = re.compile(rb"charset", re.IGNORECASE)
_CHARSET_IN_CONTENT = re.compile(
    r"""charset\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s;]*+))""", re.IGNORECASE
)
_XML_DECLARATION = re.compile(rb"""<\?xml[^>]{0,100}?encoding\s*+=\s*+["']([^"'>]*+)""")


@dataclass(frozen=True, slots=True)
class Encoding:
    """How a page was saved. Stray bytes are lone surrogates in its source, and so come back."""

    codec: str
    bom: bytes = b""

    @property
    def errors(self) -> str:
        return "surrogatepass" if self.codec.startswith(_WIDE) else "surrogateescape"

    def encode(self, source: str) -> bytes:
        return self.bom + source.encode(self.codec, self.errors)

    def decode(self, data: bytes) -> str:
        return data[len(self.bom) :].decode(self.codec, self.errors)


UTF_8 = Encoding("utf-8")


def decode(
    data: bytes, declared: str | None = None, *, lenient: bool = False
) -> tuple[str, Encoding]:
    """The source of a page, and the encoding that gives exactly these bytes again.

    The encoding is named by a BOM, else by `declared` (an HTTP charset), else in the page; else
    it is UTF-8. `lenient` is for pages that are never written back: it guesses and replaces.
    """
    if len(data) > MAX_PAGE_BYTES:
        raise UnreadablePage(
            f"the page is larger than {MAX_PAGE_BYTES // 1_000_000} MB; "
            "split it, or list it under `exclude`"
        )
    encoding = _named_encoding(data, declared)
    if encoding is None:
        try:
            return data.decode(), UTF_8
        except UnicodeDecodeError as error:
            if not lenient:
                raise _undeclared(data, error.start) from None
            encoding = Encoding(_FALLBACK)
    if lenient:
        return data[len(encoding.bom) :].decode(encoding.codec, "replace"), encoding
    return _reversibly_decoded(data, encoding), encoding


def _named_encoding(data: bytes, declared: str | None) -> Encoding | None:
    for bom, bom_codec in BYTE_ORDER_MARKS:
        if data.startswith(bom):
            return Encoding(bom_codec, bom)
    if codec := codec_for(declared or "") or _UNMARKED_UTF16.get(data[:2]):
        return Encoding(codec)
    for label in _labels_in(data):
        if codec := codec_for(label):
            # A label that could be read as ASCII is not in UTF-16, whatever it says.
            return Encoding("utf-8" if codec.startswith(_WIDE) else codec)
    return None


def _labels_in(data: bytes) -> Iterator[str]:
    if _CHARSET.search(data):
        source = data.decode("latin-1")
        for token in tokens(source, 0, len(source)):
            if token.name == "meta" and not token.closes:
                yield _label_of_meta(read_attributes(token.attributes))
    if declaration := _XML_DECLARATION.match(data):
        yield declaration[1].decode("latin-1")


def _label_of_meta(attributes: dict[str, str]) -> str:
    if "charset" in attributes:
        return attributes["charset"]
    if attributes.get("http-equiv", "").lower() != "content-type":
        return ""
    found = _CHARSET_IN_CONTENT.search(attributes.get("content", ""))
    return "".join(found.groups("")) if found else ""


def _reversibly_decoded(data: bytes, encoding: Encoding) -> str:
    try:
        source = encoding.decode(data)
        # UTF-8 has one spelling for each character; some legacy encodings have two.
        if encoding.codec == "utf-8" or encoding.encode(source) == data:
            return source
    except UnicodeError:
        pass
    raise UnreadablePage(
        f"the page has bytes that would change if it were written back as {encoding.codec}; "
        "save it as UTF-8"
    )


def _undeclared(data: bytes, position: int) -> UnreadablePage:
    line = data.count(b"\n", 0, position) + 1
    return UnreadablePage(
        f"the page is not UTF-8 (byte 0x{data[position]:02X} on line {line}) and names no known "
        'encoding; save it as UTF-8, or name its encoding, as in <meta charset="windows-1250">'
    )
