"""Reading `mkdocs.yml` or `zensical.toml` without the generator, and without running any code."""

import os
import tomllib
from pathlib import Path
from typing import Any

import yaml

from hyperlinker_core import HyperlinkerError
from hyperlinker_core.plugin_support import MAX_BYTES, read_text

MKDOCS_NAMES = ("mkdocs.yml", "mkdocs.yaml")
# ProperDocs and Zensical each prefer their own file to MkDocs'.
PROPERDOCS_NAMES = ("properdocs.yml", "properdocs.yaml", *MKDOCS_NAMES)
CONFIG_NAMES = ("zensical.toml", *PROPERDOCS_NAMES)


class NoMappingError(HyperlinkerError):
    """A YAML file is a list or a text, and so no config."""


class RelativePath(str):
    """What follows the tag `!relative`, as in `!relative $docs_dir/pins.yml`."""


class _Loader(yaml.SafeLoader):
    def construct_variable(self, node: yaml.Node) -> object:
        """`!ENV NAME`, or `!ENV [NAME, OTHER_NAME, default]`."""
        names = node.value if isinstance(node, yaml.SequenceNode) else [node]
        if not all(isinstance(name, yaml.ScalarNode) for name in names[:-1] or names):
            problem = "`!ENV` takes the names of variables"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)
        for name in names[:-1] or names:
            if (text := os.environ.get(name.value)) is not None:
                tag = self.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
                return self.construct_object(yaml.ScalarNode(tag, text))
        return self.construct_object(names[-1], deep=True) if names[1:] else None


_Loader.add_constructor("!ENV", _Loader.construct_variable)
_Loader.add_constructor("!relative", lambda loader, node: RelativePath(node.value))
# Tags such as `!!python/name:` configure themes and extensions, which we need not know.
_Loader.add_multi_constructor("", lambda loader, tag, node: None)


def load_config_file(file: Path, heirs: tuple[Path, ...] = ()) -> dict[str, Any]:
    """The file's values, over those of the file that it names in `INHERIT`."""
    if file.suffix.lower() == ".toml":
        return _parse_toml(file)
    if file.resolve() in heirs:
        raise HyperlinkerError("inherits from itself; remove one `INHERIT`", file)
    values = _parse(file)
    if not (parent := values.pop("INHERIT", None)):
        return values
    return _merged(load_config_file(file.parent / str(parent), (*heirs, file.resolve())), values)


def with_full_paths(value: object, config_dir: Path, docs_dir: Path) -> Any:
    """The value with a path in the place of each `!relative`."""
    if isinstance(value, dict):
        return {key: with_full_paths(each, config_dir, docs_dir) for key, each in value.items()}
    if isinstance(value, list):
        return [with_full_paths(each, config_dir, docs_dir) for each in value]
    if not isinstance(value, RelativePath):
        return value
    start, _, rest = value.partition("/")
    folder = {"$config_dir": config_dir, "$docs_dir": docs_dir}.get(start)
    return folder and folder / rest


def _parse(file: Path) -> dict[str, Any]:
    try:
        values = yaml.load(read_text(file, MAX_BYTES), _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        problem = f"is not valid YAML ({error.problem}); check the indentation and the quotes"
        raise HyperlinkerError(problem, file, line) from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        reason = str(error).partition("\n")[0]
        raise HyperlinkerError(f"is not valid YAML ({reason}); correct it", file) from None
    if not isinstance(values, dict | None):
        raise NoMappingError("must be lines of `key: value`; is it MkDocs' config file?", file)
    return values or {}


def _parse_toml(file: Path) -> dict[str, Any]:
    """Zensical has MkDocs' keys, under `[project]` or without any table."""
    try:
        values = tomllib.loads(read_text(file, MAX_BYTES))
    except (ValueError, RecursionError) as error:
        raise HyperlinkerError(f"is not valid TOML ({error}); correct it", file) from None
    project = values.get("project", values)
    if not isinstance(project, dict):
        raise HyperlinkerError("`project` must be one table; write `[project]`", file)
    # Zensical passes over these in silence. `[plugins]` counts only where there is no `[project]`.
    tables = [values, project, values.get("tool"), project is not values and values.get("plugins")]
    if any(isinstance(table, dict) and "hyperlinker" in table for table in tables):
        remedy = "put them under `[project.plugins.hyperlinker]`"
        raise HyperlinkerError(f"has our settings where they are not read; {remedy}", file)
    return project


def _merged(parent: dict[str, Any], child: dict[str, Any]) -> dict[str, Any]:
    merged = parent | child
    for key, value in child.items():
        if isinstance(value, dict) and isinstance(parent.get(key), dict):
            merged[key] = _merged(parent[key], value)
    return merged
