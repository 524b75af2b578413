"""Keeps a spreadsheet from running an exported cell such as `=SUM(A1)` as a formula."""

import re

# A spreadsheet that expects another separator starts a new cell after `;` or a tab, quoted or not.
_CELL_START = r"""((?:^|[;\t\r\n])(?:[^\S\t\r\n]|["'])*)"""
_SIGN = "(?=[-=+@－＝＋＠])"
_FORMULA = re.compile(_CELL_START + _SIGN)
_DEFUSED = re.compile(f"{_CELL_START}'{_SIGN}")


def defuse(cell: str) -> str:
    """Put an apostrophe before each sign that could start a formula."""
    return _FORMULA.sub(r"\1'", cell)


def restore(cell: str) -> str:
    """Undo `defuse`."""
    return _DEFUSED.sub(r"\1", cell) if "'" in cell else cell
