"""The database, on SQLite, MySQL or MariaDB. Nothing outside this package imports SQLAlchemy."""

from hyperlinker_core.store.failures import NoDatabase
from hyperlinker_core.store.locations import is_server
from hyperlinker_core.store.store import Backup, Store, open_store
from hyperlinker_core.store.texts import Guess

__all__ = ["Backup", "Guess", "NoDatabase", "Store", "is_server", "open_store"]
