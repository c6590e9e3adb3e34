"""`geduld solve`, and the batch behind it."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time

import pytest
from typer.testing import CliRunner

import geduld
from geduld.cli.main import app
from geduld.solve import batch


def run(*arguments, text=None):
    return CliRunner().invoke(app, ["solve", *arguments], input=text)


def test_a_deal_is_solved_by_its_games_name():
    answer = json.loads(run("Bäckerspiel", "--deal", "1", "-o", "spaces=any", "--json").stdout)
    assert geduld.start("baker", 1, spaces="any").play_all(answer["line"]).status == "won"
    told = run("baker", "--deal", "1", "--lang", "de").stdout
    assert told.startswith("Bäckerspiel, Spiel 1: kann nicht aufgehen")


@pytest.mark.parametrize(
    "arguments",
    ["baker", "bakr --deal 1", "baker --deal 0", "- --deal 1", "- --jobs 0", "- --seconds nan"],
)
def test_wrong_usage(arguments):
    assert run(*arguments.split()).exit_code == 2


def test_a_refused_record_keeps_its_place_and_stops_nothing(tmp_path):
    records = [
        {"game": "freecell", "deal": 11982},
        {"game": "baker", "deal": 1, "moves": ["t1-t2"]},
        {"game": "solo_whist", "deal": 1},
        {"game": "freecell", "deal": 1},
    ]
    file = tmp_path / "records.jsonl"
    file.write_text("\n".join(map(json.dumps, records)))
    result = run(str(file), "--json", "--jobs", "1")
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [each.get("verdict") for each in answers] == ["unwinnable", None, None, "winnable"]
    assert "move 1" in answers[1]["error"]
    assert result.exit_code == 1


def test_a_dialogue_through_a_pipe_which_ctrl_c_ends():
    command = [sys.executable, "-m", "geduld", "solve", "-", "--json"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        for deal in (1, 2):
            print(json.dumps({"game": "counting", "deal": deal}), file=process.stdin, flush=True)
            expected = geduld.solve(geduld.start("counting", deal))
            assert json.loads(process.stdout.readline()) == expected.report()
        process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
        assert process.wait(30) == (1 if os.name == "nt" else 130)
        assert process.stderr.read() == ""


def test_workers_share_a_batch_and_the_order_holds(monkeypatch):
    positions = [geduld.start("counting", deal) for deal in range(1, 41)]
    solved_here = []

    def slowly(position, *limits, **more):
        """This process stays at its first position until a worker has done the others."""
        while not solved_here and waiting():
            time.sleep(0.05)
        solved_here.append(position)
        return geduld.solve(position)

    def waiting():
        return len(sent) < len(positions)

    sent, ask = [], batch._Worker.ask
    monkeypatch.setattr(batch._Worker, "ask", lambda *args: sent.append(args) or ask(*args))
    monkeypatch.setattr(batch, "solve", slowly)
    others = set(multiprocessing.active_children())
    answers = list(batch.solve_all(positions, 10, jobs=2))
    assert answers == [(position, geduld.solve(position)) for position in positions]
    assert len(solved_here) == 1
    assert set(multiprocessing.active_children()) <= others


class Fatal:
    """Ends the process that receives it."""

    def __reduce__(self):
        return os._exit, (1,)


def test_a_worker_that_dies_is_replaced_and_a_second_death_is_an_error():
    position = geduld.start("counting", 1)
    worker = batch._Worker(10, 1 << 24)
    try:
        worker._process.kill()
        assert worker.ask(position) == geduld.solve(position)
        with pytest.raises(geduld.GeduldError, match="ended abruptly"):
            worker.ask(Fatal())
    finally:
        worker.close()
