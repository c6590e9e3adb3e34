"""Starting the server: its port, its data folder, and databases that it must not touch."""

import os
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx
import pytest

import geduld
from geduld.server import launch
from geduld.server.sitting import Sitting
from geduld.server.store import Store, StoreError, database
from geduld.server.store.migrations import MIGRATIONS
from tests.running import Server


def geduld_command(*words, **environment):
    command = [sys.executable, "-m", "geduld", *map(str, words)]
    environment = os.environ | {"LANGUAGE": "en"} | environment
    return subprocess.run(command, capture_output=True, text=True, env=environment, timeout=60)


def test_a_port_in_use_gets_another_or_a_message(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(launch, "USUAL_PORT", port)
        with launch.listen("127.0.0.1", None) as other:
            assert other.getsockname()[1] != port
        result = geduld_command("serve", "--no-browser", "--port", port, "--data", tmp_path)
    assert result.returncode == 1
    assert f"port {port} is in use" in result.stderr


def test_a_second_start_only_opens_the_browser(tmp_path):
    browser = tmp_path / "browser.py"
    browser.write_text("import sys; print('opened', sys.argv[1])")
    with Server(tmp_path) as server:
        assert server.url.startswith("http://127.0.0.1:")
        command = f'"{Path(sys.executable).as_posix()}" "{browser.as_posix()}" %s'
        result = geduld_command(GEDULD_DATA=str(tmp_path), BROWSER=command)
        assert result.returncode == 0
        assert f"opened {server.url}/enter/" in result.stdout
        assert httpx.get(f"{server.url}/healthz", trust_env=False, timeout=30).status_code == 200


def with_a_game(folder):
    with closing(Store(folder)) as store:
        Sitting(store.games, store.games.begin("me", geduld.start("baker", deal=1))).play("t1-c1")
    return folder / "geduld.sqlite3"


def run_sql(script):
    def change(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)

    return change


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.write_bytes(b"no database" * 500), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
        (run_sql("PRAGMA user_version=999"), "newer"),
        (run_sql("PRAGMA application_id=1"), "not a database of Geduld"),
    ],
)
def test_a_database_that_cannot_be_used_is_left_as_it_is(tmp_path, harm, cause):
    path = with_a_game(tmp_path)
    harm(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        Store(tmp_path)
    assert path.read_bytes() == before


def test_a_failing_migration_changes_nothing(tmp_path, monkeypatch):
    with_a_game(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", (*MIGRATIONS, "DELETE FROM games; SELECT nonsense;"))
        with pytest.raises(StoreError):
            Store(tmp_path)
    with closing(Store(tmp_path)) as store:
        assert len(store.games.unfinished("me")) == 1


@pytest.mark.parametrize(
    "dump", sorted(Path(__file__).parent.glob("databases/*.sql")), ids=lambda p: p.stem
)
def test_a_database_of_each_released_version_opens_whole(tmp_path, dump):
    run_sql(dump.read_text("utf-8"))(tmp_path / "geduld.sqlite3")
    with closing(Store(tmp_path)) as store:
        assert store.database.rows("PRAGMA user_version")[0][0] == len(MIGRATIONS)
        assert store.players.settings("owner")["large"]
        (saved,) = store.games.unfinished("owner")
        sitting = Sitting(store.games, saved)
        assert sitting.position == geduld.start("baker", deal=1).play("t1-c1")
        assert [entry.move for entry in sitting.history.entries] == ["t1-c1", "t2-c2"]
