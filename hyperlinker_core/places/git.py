"""Asks Git which lines of the working tree have changed since a revision."""

import os
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from hyperlinker_core.plumbing.errors import HyperlinkerError, quoted

_HUNK = re.compile(r"@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@")
# Each of these overrules a setting of the user's that would change what Git prints.
_DIFF = "diff --no-ext-diff --no-textconv --no-color --no-relative --find-renames".split()
_LINES_ONLY = "--text --unified=0 --inter-hunk-context=0 --ignore-cr-at-eol".split()
_DEEPEN = "run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`"


class ChangedLines(NamedTuple):
    """The text of each line, by its number from 1."""

    added: dict[int, str]
    deleted: dict[int, str]
    """Numbered as in the old file."""


class Branch:
    """All that happened since the work left a revision, committed or not."""

    def __init__(self, folder: Path, revision: str) -> None:
        self.root = folder
        found = self._run("rev-parse", "--show-toplevel")
        if found.returncode:
            said = found.stderr.decode(errors="replace").strip().partition("\n")[0]
            remedy = "run this in a clone of the site; in CI, check it out with Git"
            raise HyperlinkerError(f"is in no Git repository ({said}); {remedy}", folder)
        self.root = Path(os.fsdecode(found.stdout).rstrip("\n")).resolve()
        self._base = self._fork_point(revision)
        self._names: dict[Path, list[str]] = {}
        fields = iter(self._ask(*_DIFF, "--name-status", "-z", self._base, "--").split("\0")[:-1])
        for status in fields:
            names = [next(fields) for _ in range(2 if status[0] in "RC" else 1)]
            self._names[self.root / names[-1]] = names
        untracked = self._ask("ls-files", "--others", "--exclude-standard", "-z").split("\0")[:-1]
        self.files = {*self._names, *(self.root / name for name in untracked)}
        """Those that changed, with the new and the deleted ones."""
        self._lines: dict[Path, ChangedLines] = {}

    def lines(self, file: Path) -> ChangedLines:
        """Those of a file that changed. Renaming a file changes none."""
        if file not in self._lines:
            if file in self._names:
                patch = self._ask(*_DIFF, *_LINES_ONLY, self._base, "--", *self._names[file])
                self._lines[file] = _read_patch(patch)
            else:
                is_new = file in self.files and file.is_file()
                lines = file.read_bytes().decode(errors="replace").split("\n") if is_new else []
                self._lines[file] = ChangedLines(dict(enumerate(lines, 1)), {})
        return self._lines[file]

    def _fork_point(self, revision: str) -> str:
        """What the revision's own branch has gained meanwhile is not this one's doing."""
        is_shallow = self._ask("rev-parse", "--is-shallow-repository").strip() == "true"
        commit = self._run("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
        name = quoted(revision)
        if commit.returncode and is_shallow:
            raise HyperlinkerError(f"this shallow clone lacks the revision {name}; {_DEEPEN}")
        if commit.returncode:
            remedy = "fetch it, or name another, such as `origin/main`"
            raise HyperlinkerError(f"Git knows no revision {name}; {remedy}")
        base = self._run("merge-base", commit.stdout.decode().strip(), "HEAD")
        if base.returncode and is_shallow:
            raise HyperlinkerError(f"this shallow clone does not reach back to {name}; {_DEEPEN}")
        if base.returncode:
            remedy = "name the branch that this one started from"
            raise HyperlinkerError(f"{name} shares no history with this branch; {remedy}")
        return base.stdout.decode().strip()

    def _ask(self, *arguments: str) -> str:
        if (done := self._run(*arguments)).returncode:
            said = done.stderr.decode(errors="replace").strip()
            raise HyperlinkerError(f"`git {arguments[0]}` failed ({said})", self.root)
        return done.stdout.decode(errors="surrogateescape")

    def _run(self, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        command = ["git", "-C", str(self.root), "--literal-pathspecs", *arguments]
        try:
            return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
        except FileNotFoundError:
            raise HyperlinkerError("`changes` needs Git; install it, or put it on PATH") from None


def _read_patch(patch: str) -> ChangedLines:
    lines, numbers = ChangedLines({}, {}), {}
    for line in patch.split("\n"):
        if hunk := _HUNK.match(line):
            numbers = {"-": int(hunk[1]), "+": int(hunk[2])}
        elif line.startswith("diff "):
            numbers = {}
        elif (sign := line[:1]) in numbers:
            (lines.added if sign == "+" else lines.deleted)[numbers[sign]] = line[1:]
            numbers[sign] += 1
    return lines
