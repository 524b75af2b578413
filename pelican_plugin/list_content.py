"""A program that lets Pelican read a site's content, and stops it before it writes anything.

    python -m pelican_plugin.list_content SETTINGS_FILE OUTPUT_FOLDER RESULT_FILE

It is a process of its own because Pelican changes logging, and its plugins change much else.
"""

import os
import pickle
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from pelican import Pelican, signals
from pelican.settings import read_settings

from hyperlinker_core.plugin_support import as_saved
from pelican_plugin.pages import leftovers, other_paths, translate
from pelican_plugin.plugin import leave_alone


def main(settings_file: Path, folder: Path, result: Path) -> None:
    """Pickle into `result` the articles and pages whose files are in `folder`."""

    def finish(generators: list[Any]) -> None:
        contents = generators[0].context["generated_content"].values()
        saved = [(each.save_as, each) for each in contents if each and each.status != "skip"]
        files = [(Path(os.path.normpath(folder / path)), each) for path, each in saved if path]
        pages = [translate(file, folder, each) for file, each in files if file.is_file()]
        others = (folder / path for path in other_paths(generators[0].context))
        if pages:
            pages += leftovers(folder, {*others, *(file for file, _ in files)})
        # The whole body can be found even in a minified page, which its fingerprint cannot.
        described = [replace(as_saved(page), body=page.body, fingerprint=None) for page in pages]
        result.write_bytes(pickle.dumps(described))
        raise SystemExit

    harmless = {
        "OUTPUT_PATH": str(result.with_name("output")),
        "DELETE_OUTPUT_DIRECTORY": False,
        "CACHE_CONTENT": False,
    }
    pelican = Pelican(read_settings(str(settings_file), harmless))
    leave_alone(pelican)
    signals.all_generators_finalized.connect(finish)
    pelican.run()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
