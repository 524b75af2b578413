"""Reads dictionaries: DELAF lines, which list forms, and DELAS lines, which name a graph."""

import os
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.graphs.automaton import Place
from hyperlinker_core.graphs.boxes import unescape
from hyperlinker_core.graphs.inflection import Paradigm
from hyperlinker_core.graphs.tokens import tidy
from hyperlinker_core.plumbing.errors import HyperlinkerError, quoted
from hyperlinker_core.plumbing.files import read_text, split_lines

MAX_FILE_BYTES = 256 << 20

_FORM = r"((?:[^\\,]++|\\.)++)"
_CODES = r"(\s*+[^\s/:+\\](?:[^\\/]++|\\.)*+)(?:/.*)?"
_DELAF = re.compile(rf"{_FORM},((?:[^\\./]++|\\.|/(?!/))*+)\.{_CODES}")
_DELAS = re.compile(rf"{_FORM},\s*+(([^\W\d]++)[\w-]*+)\s*+((?:\+[^/.]*+)?)(?:/.*)?")
_EQUALS = re.compile(r"\\(.)|=")
_SHAPES = "write `form,lemma.CODE:inflection` (DELAF) or `lemma,GRAPH` (DELAS)"
_GRAPH_FOLDERS = (".", "Inflection", "../Inflection")


class Codes(NamedTuple):
    """`N+Hum:ms2:ms4` has the classes N and Hum, and two inflections."""

    classes: frozenset[str]
    inflections: tuple[frozenset[str], ...]


class Entry(NamedTuple):
    """A form with one of its readings, as in the line `lekara,lekar.N+Hum:ms2`."""

    form: str
    lemma: str
    codes: Codes


def read_dictionary(file: Path) -> Iterator[Entry]:
    """The entries of a dictionary, with its lemmas inflected."""
    if file.suffix.lower() in (".bin", ".inf"):
        problem = "binary dictionaries are not supported; name the .dic file that it was made from"
        raise HyperlinkerError(problem, file)
    paradigms: dict[str, Paradigm] = {}
    lines = split_lines(tidy(read_text(file, MAX_FILE_BYTES)).text)
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line or line.startswith("/"):
            continue
        if entries := delaf_entries(line):
            yield from entries
        else:
            with Place(file, number).blamed():
                yield from _delas_entries(line, file.parent, paradigms)


def delaf_entries(line: str) -> list[Entry]:
    """The entries of a DELAF line, or none if it is not one."""
    parts = _DELAF.fullmatch(line)
    return _entries(parts[1], parts[2], parts[3]) if parts and parts[1].strip() else []


def _delas_entries(line: str, folder: Path, paradigms: dict[str, Paradigm]) -> Iterator[Entry]:
    parts = _DELAS.fullmatch(line)
    if not parts:
        raise HyperlinkerError(f"{quoted(line)} is no entry; {_SHAPES}")
    lemma, graph, category, classes = parts.groups()
    if graph not in paradigms:
        paradigms[graph] = Paradigm(_find_graph(graph, folder))
    for form, output in paradigms[graph].inflect(unescape(lemma).strip()):
        # A path may print further classes before its inflection, and the colon is optional.
        codes = category + classes + (output if output.startswith("+") else f":{output}")
        yield from _entries(form.replace("\\", "\\\\"), lemma, codes)


def _find_graph(name: str, folder: Path) -> Path:
    for below in _GRAPH_FOLDERS:
        for suffix in (".grf", ".fst2"):
            file = folder / below / (name + suffix)
            if os.path.isfile(file):  # noqa: PTH113 - `Path.is_file` raises on an impossible name
                return file
    raise HyperlinkerError(
        f"the inflection graph {quoted(name + '.grf')} is missing; put it beside the dictionary "
        "or in `Inflection`, or write the line as `form,lemma.CODE`"
    )


def _entries(form: str, lemma: str, written_codes: str) -> list[Entry]:
    """One entry, or two for a form with `=`: `e=mail` gives `e mail` and `e-mail`."""
    form = " ".join(form.split())
    lemma, codes = " ".join(lemma.split()) or form, _codes(written_codes)
    if "=" not in form:
        return [Entry(unescape(form), unescape(lemma), codes)]
    return [Entry(_joined(form, joint), _joined(lemma, joint), codes) for joint in " -"]


def _joined(text: str, joint: str) -> str:
    return _EQUALS.sub(lambda found: found[1] or joint, text)


@lru_cache(1 << 14)
def _codes(written: str) -> Codes:
    classes, *inflections = re.split(r"(?<!\\):", written)
    return Codes(
        frozenset(unescape(code).strip() for code in re.split(r"(?<!\\)\+", classes)),
        tuple(frozenset(code.strip()) for code in inflections if code.strip()),
    )
