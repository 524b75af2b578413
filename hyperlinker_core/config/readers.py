"""How the command reads a generator's config file without knowing any generator."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path

from hyperlinker_core.config import own_config
from hyperlinker_core.config.dialect import Dialect
from hyperlinker_core.config.settings import Settings
from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.site import Page


@dataclass(frozen=True)
class SiteConfig:
    """What a config file says about our settings and about its site."""

    settings: Settings
    output: Path | None = None
    """The folder that the generator builds into."""
    name: str = ""
    directory_urls: bool = True
    unlisted: Sequence[str] = ()
    copied: Sequence[Path] = ()
    """This and the two fields above are those of `Site`."""
    describe: Callable[[Path], Sequence[Page]] | None = None
    """Lists the pages in the built folder, with as much as the config can tell about them."""
    sources: Path | None = None
    """The folder from which each page's `source` is named."""
    dialect: Callable[[], Dialect] | None = None
    """Loads the site's Markdown extensions."""


@dataclass(frozen=True)
class ConfigReader:
    """A plugin package registers one in the entry-point group `hyperlinker.config_readers`."""

    file_names: Sequence[str]
    """Where the config is looked for from the working folder, in the generator's own order.

    A name may have folders, as `docs/conf.py` has. Any file in the working folder comes first.
    """
    read: Callable[[Path], SiteConfig]
    is_own: Callable[[Path], bool] | None = None
    """Whether a file, found or named, is this generator's. It has the suffix of a usual name.

    A reader without this test gets the files with its suffix that no other reader takes.
    """


_OWN_READER = ConfigReader(
    own_config.FILE_NAMES, lambda file: SiteConfig(own_config.read(file)), own_config.is_own
)


def read_config(file: Path | None) -> SiteConfig:
    """Read `file`, or else the working folder's config file. With neither, use the defaults."""
    points = sorted(entry_points(group="hyperlinker.config_readers"), key=lambda point: point.name)
    readers: list[ConfigReader] = [point.load() for point in points]
    if file:
        return _reader_of(file, [*readers, _OWN_READER]).read(file.absolute())
    generators, own = _find(readers), _find([_OWN_READER])
    if generators and own:
        # Our own file alone would not tell which of the generator's pages are private.
        remedy = "move the settings there and delete this file, or choose one with --config"
        raise HyperlinkerError(f"is not read beside {generators[0].as_posix()}; {remedy}", own[0])
    if found := generators or own:
        return found[1].read(found[0].absolute())
    return SiteConfig(Settings.from_config(None))


def _find(readers: Sequence[ConfigReader]) -> tuple[Path, ConfigReader] | None:
    places = [(Path(name), reader) for reader in readers for name in reader.file_names]
    places.sort(key=lambda place: len(place[0].parts) > 1)
    return next(((f, reader) for f, reader in places if f.is_file() and _takes(reader, f)), None)


def _reader_of(file: Path, readers: Sequence[ConfigReader]) -> ConfigReader:
    """The file's name is the best evidence, then its content, and last its suffix."""

    def doubt(reader: ConfigReader) -> tuple[bool, bool]:
        return all(Path(n).name != file.name for n in reader.file_names), not reader.is_own

    for reader in sorted(readers, key=doubt):
        if _takes(reader, file):
            return reader
    names = dict.fromkeys(Path(name).name for reader in readers for name in reader.file_names)
    usual = ", ".join(name for name in names if not name.endswith(".yaml"))
    remedy = f"name one like {usual}; the last holds our settings as lines of `key: value`"
    raise HyperlinkerError(f"is no config file that we read; {remedy}", file)


def _takes(reader: ConfigReader, file: Path) -> bool:
    has_suffix = any(Path(name).suffix == file.suffix.lower() for name in reader.file_names)
    return has_suffix and (not reader.is_own or reader.is_own(file.absolute()))
