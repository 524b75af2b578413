from dataclasses import replace
from pathlib import Path

import pytest

from hyperlinker_core.plumbing.errors import HyperlinkerError
from hyperlinker_core.store import NoDatabase, open_store
from tests.store.samples import DEPARTMENT, EVERYTHING, PEOPLE, back_up, load, save, sql


def test_reading_creates_no_file_or_folder(tmp_path):
    with pytest.raises(NoDatabase, match="hyperlinker harvest"):
        load(str(tmp_path / "mistyped" / "links.db"))
    assert not list(tmp_path.iterdir())


def test_an_empty_file_is_a_database_yet_to_be_made(tmp_path):
    (file := tmp_path / "links.db").touch()
    with pytest.raises(NoDatabase):
        load(str(file))
    assert file.read_bytes() == b""
    assert save(str(file), PEOPLE) == [True]


def test_our_tables_are_made_beside_another_programs_only_by_a_writer(server_database):
    sql(server_database, "CREATE TABLE links (id INTEGER)", "INSERT INTO links VALUES (7)")
    with pytest.raises(NoDatabase):
        load(server_database)
    assert sql(server_database, "SHOW TABLES") == [("links",)]
    save(server_database, PEOPLE)
    assert sql(server_database, "SELECT id FROM links") == [(7,)]


def test_a_servers_tables_have_transactions_and_compare_bytes(server_database):
    save(server_database, PEOPLE)
    tables = "information_schema.tables WHERE table_schema = DATABASE()"
    found = sql(server_database, f"SELECT DISTINCT engine, table_collation FROM {tables}")
    assert found == [("InnoDB", "utf8mb4_bin")]


def test_a_mistyped_name_is_not_taken_for_an_empty_database(database_server):
    with pytest.raises(HyperlinkerError, match="CREATE DATABASE") as caught:
        load(database_server.url("mistyped"))
    assert not isinstance(caught.value, NoDatabase)


def test_tables_that_a_killed_run_left_unfinished_are_finished(server_database):
    save(server_database)
    sql(server_database, "DELETE FROM hyperlinker_schema", "DROP TABLE hyperlinker_links")
    with pytest.raises(NoDatabase):
        load(server_database)
    save(server_database, PEOPLE)
    assert load(server_database).sources == {"people.csv": PEOPLE}


@pytest.mark.parametrize("use", [load, save])
def test_a_newer_format_asks_for_an_upgrade(database, use):
    save(database)
    sql(database, "UPDATE hyperlinker_schema SET version = 99")
    with pytest.raises(HyperlinkerError, match=r"format 99.*--upgrade"):
        use(database)


def write_text(file):
    file.write_text("text,url\n" * 100)


def write_other_database(file):
    sql(str(file), "CREATE TABLE accounts (id INTEGER)")


def write_half_a_database(file):
    save(str(file), DEPARTMENT)
    file.write_bytes(file.read_bytes()[:10_000])


@pytest.mark.parametrize("use", [load, save])
@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (write_text, "not hyperlinker's"),
        (write_other_database, "not hyperlinker's"),
        (write_half_a_database, "damaged"),
    ],
)
def test_a_file_that_is_not_ours_or_not_whole_is_left_as_it_is(tmp_path, spoil, problem, use):
    spoil(file := tmp_path / "links.db")
    before = file.read_bytes()
    with pytest.raises(HyperlinkerError, match=rf"links\.db: .*{problem}"):
        use(str(file))
    assert file.read_bytes() == before


@pytest.mark.parametrize("use", [load, save])
def test_a_folder_is_no_database(tmp_path, use):
    with pytest.raises(HyperlinkerError, match="check that it is a file"):
        use(str(tmp_path))


@pytest.mark.parametrize("use", [load, lambda database: save(database, DEPARTMENT)])
@pytest.mark.parametrize(
    "damage", ["DROP TABLE hyperlinker_moves", "UPDATE hyperlinker_links SET origin = 'x'"]
)
def test_damaged_tables_are_named_as_such(database, damage, use):
    save(database, DEPARTMENT)
    sql(database, damage)
    with pytest.raises(HyperlinkerError, match="damaged"):
        use(database)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE hyperlinker_checks SET health = 'x'",
        "UPDATE hyperlinker_checks SET checked_at = 'x'",
        "UPDATE hyperlinker_texts SET text = x'00'",
        "UPDATE hyperlinker_texts SET text = CAST(x'ff' AS TEXT)",
        "UPDATE hyperlinker_watch_pages SET links = '['",
        "ALTER TABLE hyperlinker_pages DROP COLUMN title",
    ],
)
def test_a_value_that_no_release_writes_is_damage(tmp_path, damage):
    with open_store(database := str(tmp_path / "links.db"), writable=True) as store:
        store.restore(EVERYTHING)
    sql(database, damage)
    with pytest.raises(HyperlinkerError, match="damaged"):
        back_up(database)


def test_a_fault_of_the_program_or_the_driver_is_not_called_damage(tmp_path):
    with pytest.raises(HyperlinkerError, match=r"cannot be used.*no such function"):
        sql(str(tmp_path / "links.db"), "SELECT unheard_of()")
    with pytest.raises(TypeError):
        save(str(tmp_path / "links.db"), replace(PEOPLE, moves=None))


def test_a_database_of_format_1_opens_whole_and_can_be_written(database):
    """The dumps are never made again: every later release must open them."""
    engine = "mysql" if database.startswith("mysql:") else "sqlite"
    dump = (Path(__file__).parents[1] / f"released/format-1/{engine}.sql").read_text("utf-8")
    sql(database, *filter(str.strip, dump.split(";\n")))
    assert back_up(database) == EVERYTHING
    with open_store(database, writable=True) as store:
        assert store.guesses()["Борис Петрић"].parts[-1] == ("Петрић", "surname")
        assert store.watch("news").unseen(["first", "third"]) == {"third"}
        assert not store.save(DEPARTMENT)
        assert store.forget("department")
        assert store.save(DEPARTMENT)
        assert store.back_up() == EVERYTHING
