"""Decodes a page's bytes, and keeps the encoding, so that the page can be written back."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import webencodings

from hyperlinker_core.markup.attributes import read_attributes
from hyperlinker_core.markup.limits import UnreadablePage
from hyperlinker_core.markup.tokens import tokens

# Browsers read these two with another codec than the one that `webencodings` gives.
_BROWSER_CODECS = {"gbk": "gb18030", "x-user-defined": "cp1252"}

_CHARSET = re.compile(rb"charset", re.IGNORECASE)
_CHARSET_IN_CONTENT = re.compile(
    r"""charset\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s;]*+))""", re.IGNORECASE
)
_XML_DECLARATION = re.compile(rb"""<\?xml[^>]{0,100}?encoding\s*+=\s*+["']([^"'>]*+)""")


@dataclass(frozen=True, slots=True)
class Encoding:
    """How a page was saved.

    A byte that is not valid in the codec is decoded as a lone surrogate, which `encode` turns
    into that byte again.
    """

    codec: str
    bom: bytes = b""

    @property
    def errors(self) -> str:
        return "surrogatepass" if self.codec.startswith("utf-16") else "surrogateescape"

    def encode(self, source: str) -> bytes:
        return self.bom + source.encode(self.codec, self.errors)

    def decode(self, data: bytes) -> str:
        return data[len(self.bom) :].decode(self.codec, self.errors)


UTF_8 = Encoding("utf-8")


def decode(
    data: bytes, declared: str | None = None, *, lenient: bool = False
) -> tuple[str, Encoding]:
    """The HTML of a page, and the encoding that gives exactly these bytes again.

    A byte order mark decides the encoding, then `declared` (the charset of an HTTP header), then
    the page's `<meta>`. A page with none of them must be UTF-8, or UnreadablePage is raised.
    `lenient` is for pages that are never written back: a bad byte in a named encoding becomes
    U+FFFD.
    """
    encoding = _named_encoding(data, declared)
    if encoding is None:
        source, encoding = _undeclared_as_utf8(data), UTF_8
    elif lenient:
        source = data[len(encoding.bom) :].decode(encoding.codec, "replace")
    else:
        source = _reversibly_decoded(data, encoding)
    # UTF-32, and UTF-16 without its mark, often decode with no error, but as `<\0h\0t\0m\0l\0`.
    if "\0" in source[:2]:
        raise UnreadablePage(
            f"the page is not text in {encoding.codec.upper()} (it has a NUL character); "
            "save it as UTF-8"
        )
    return source, encoding


def codec_for(label: str) -> str | None:
    """Python's codec for a label such as `latin2`; None if browsers cannot read that encoding."""
    encoding = webencodings.lookup(label) if label.isascii() else None
    if encoding is None or encoding.name == "replacement":
        return None
    return _BROWSER_CODECS.get(encoding.name) or str(encoding.codec_info.name)


def _named_encoding(data: bytes, declared: str | None) -> Encoding | None:
    bom_codec = webencodings.decode(data[:3], webencodings.UTF8)[1].codec_info.name
    if data.startswith(bom := "\ufeff".encode(bom_codec)):
        return Encoding(bom_codec, bom)
    if codec := codec_for(declared or ""):
        return Encoding(codec)
    for label in _labels_in(data):
        if codec := codec_for(label):
            # We have just read `<meta charset=utf-16>` as ASCII, so the page cannot be UTF-16.
            return UTF_8 if codec.startswith("utf-16") else Encoding(codec)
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


def _undeclared_as_utf8(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        byte, line = data[error.start], data.count(b"\n", 0, error.start) + 1
        raise UnreadablePage(
            f"the page is not UTF-8 (byte 0x{byte:02X} on line {line}) and names no known "
            'encoding; save it as UTF-8, or name its encoding, as in <meta charset="windows-1250">'
        ) from None
