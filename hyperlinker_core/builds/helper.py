"""The generator's side of the helper process.

It starts no thread, since other plugins fork, and it never writes more to a pipe than fits. The
pages go through files in a private folder. Both ends are our own code, so they are pickled.
"""

import pickle
import shutil
import subprocess
import sys
import weakref
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import mkdtemp

from hyperlinker_core.config.settings import Settings
from hyperlinker_core.site import Page, Site
from hyperlinker_core.state.second_core import has_second_core

# A helper that gets no further for so long is given up.
PATIENCE_SECONDS = 5.0

# `multiprocessing` would import the generator's `__main__` again on Windows and macOS.
_START = """
import sys
sys.path[:] = sys.argv[2:]
from hyperlinker_core.builds.rehearsal import main
main(sys.argv[1])
"""


class Helper:
    """Starts with the first message. Whatever goes wrong only adds a line to `troubles`."""

    def __init__(self, site: Site, settings: Settings, language: str) -> None:
        self.troubles: list[str] = []
        self._start_with = site, settings, language
        self._is_wanted = has_second_core() and settings.modes != ("harvest",)
        self._process: subprocess.Popen[bytes] | None = None
        self._messages, self._has_all = 0, False
        self._cleanup = ExitStack()
        weakref.finalize(self, self._cleanup.close)  # at the latest when Python exits

    def send(self, pages: list[Page], other_paths: list[str] | None = None) -> None:
        """Hand over some pages; or, with the paths of the other files, all of them."""
        if not self._is_wanted or self._has_all or hasattr(sys, "frozen"):
            return
        try:
            process = self._process or self._start()
            (self._folder / str(self._messages)).write_bytes(pickle.dumps((pages, other_paths)))
            self._messages, self._has_all = self._messages + 1, other_paths is not None
            assert process.stdin
            process.stdin.write(b"!")
        except Exception as error:
            self._give_up(f"could not be reached ({error!r})")

    def wait(self) -> None:
        """Wait for the rehearsal, as long as it gets on."""
        with suppress(OSError):
            signs_of_life = -1
            while (process := self._process) and self._has_all and process.returncode is None:
                if signs_of_life == (signs_of_life := (self._folder / "steps").stat().st_size):
                    self._give_up("got no further")
                with suppress(subprocess.TimeoutExpired):
                    if self._process and process.wait(PATIENCE_SECONDS):
                        self._give_up(f"ended with status {process.returncode}")
        self.stop()

    def stop(self) -> None:
        """End the process. It replaces each file of the cache atomically, and writes no other."""
        self._cleanup.close()
        self._process, self._is_wanted = None, False

    def _start(self) -> subprocess.Popen[bytes]:
        self._folder = folder = Path(mkdtemp(prefix="hyperlinker-"))
        self._cleanup.callback(shutil.rmtree, folder, ignore_errors=True)
        command = [sys.executable, "-P", "-c", _START, str(folder), *map(str, sys.path)]
        with (folder / "steps").open("wb") as steps, (folder / "errors").open("wb") as errors:
            process = subprocess.Popen(
                command, 0, stdin=subprocess.PIPE, stdout=steps, stderr=errors
            )
        self._process = self._cleanup.enter_context(process)
        self._cleanup.callback(process.kill)
        # The settings may hold a password, and so go through no file.
        assert process.stdin
        process.stdin.write(pickle.dumps(self._start_with))
        return process

    def _give_up(self, problem: str) -> None:
        output = ""
        with suppress(OSError):
            output = (self._folder / "errors").read_text(errors="replace") if self._process else ""
        self.troubles.append(f"the helper {problem}, which only costs time\n{output}".strip())
        self.stop()
