"""Reads a config file that is a Python program."""

import runpy
import sys
import traceback
from contextlib import chdir, redirect_stdout
from pathlib import Path
from typing import Any

from hyperlinker_core.plumbing.errors import HyperlinkerError


def run_config_file(file: Path, **given: object) -> dict[str, Any]:
    """Run the file in its folder, as its generator does, and return the names that it sets."""
    path = sys.path.copy()
    try:
        # What the file prints must not get into the command's own output.
        with chdir(file.parent), redirect_stdout(sys.stderr):
            return runpy.run_path(str(file), given)
    except (Exception, SystemExit) as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == str(file)]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        remedy = "correct it, or run hyperlinker in the environment that builds the site"
        problem = f"cannot be run ({type(error).__name__}: {error}); {remedy}"
        raise HyperlinkerError(problem, file, line) from None
    finally:
        sys.path[:] = path
