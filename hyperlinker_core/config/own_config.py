"""`hyperlinker.yml`: the settings of a site whose generator has no plugin."""

from pathlib import Path

import yaml

from hyperlinker_core.config.settings import SETTING_NAMES, Settings
from hyperlinker_core.config.yaml_files import MAX_BYTES, parse_yaml, read_yaml
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.plumbing.files import read_text

FILE_NAMES = ("hyperlinker.yml", "hyperlinker.yaml")


def is_own(file: Path) -> bool:
    """Under another name, half of its keys must be settings. Jekyll's config has `exclude` too."""
    if file.name in FILE_NAMES:
        return True
    document = read_yaml(file)
    keys = document.content if document and isinstance(document.content, dict) else {}
    return bool(keys) and 2 * sum(key in SETTING_NAMES for key in keys) >= len(keys)


def read(file: Path) -> Settings:
    """The settings, which are the file's top-level keys."""
    text = read_text(file, MAX_BYTES)
    document = parse_yaml(text, file)
    if document and isinstance(document.content, dict):
        for key in ("hyperlinker", "plugins"):
            if value := document.content.get(key):
                raise value.error(f"the settings are top-level keys here; remove `{key}:`")
    try:
        # Our own parser explains mistakes better, but `attributes` must tell `true` from "true".
        values = yaml.safe_load(text)
    except (yaml.YAMLError, ValueError) as error:
        reason = str(error).partition("\n")[0]
        problem = f"is not plain YAML ({reason}); put the value in quotes, and use no tags"
        raise HyperlinkerError(problem, file) from None
    return Settings.from_config(values, file)
