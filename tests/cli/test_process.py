"""What shows only in a whole process: imports, signals, pipes, terminals."""

import json
import os
import signal
from contextlib import suppress
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")
LIST_IMPORTS = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("--help", "numpy rich regex nupunkt scipy sqlite3"),
        ("evaluate --help", "numpy rich regex nupunkt scipy sqlite3"),
        ("methods", "rich scipy"),
        ("summarize corpus.jsonl", "rich scipy"),
        ("evaluate corpus.jsonl -m expected -m svr-r2 -m lead", ""),
    ],
)
def test_commands_import_only_what_they_need(spawn, corpus, command, unwanted):
    process = spawn(command, before=LIST_IMPORTS)
    imported = set(process.communicate()[1].decode().split())
    assert process.returncode == 0 and "click" in imported
    assert not imported & {"textual", "sklearn", "joblib", "distributed", *unwanted.split()}


def test_any_jobs_and_hash_seed_give_the_same_bytes(spawn):
    commands = ["summarize --demo --format jsonl", "evaluate --demo -m icsi -m lead --format json"]
    for command in commands:
        runs = [spawn(f"{command} -j {n}", env={"PYTHONHASHSEED": str(n)}) for n in (1, 2)]
        first, second = (run.communicate() for run in runs)
        assert first == second and b"volcano-update" in first[0]


@pytest.mark.parametrize(("stop", "jobs"), [(signal.SIGINT, 2), (signal.SIGTERM, 1)])
def test_a_signal_keeps_finished_work(spawn, stop, jobs):
    process = spawn(
        f"summarize - -m lead -j {jobs} --format jsonl -o out",
        before="import signal; signal.signal(signal.SIGINT, signal.default_int_handler)",
        start_new_session=True,
    )
    # The second topic's error shows that the first is done, and the open pipe holds the batch.
    topics = [{"documents": ["Rain fell."] * (n != 1)} for n in range(400)]
    process.stdin.write("".join(json.dumps(topic) + "\n" for topic in topics).encode())
    process.stdin.flush()
    assert b"standard input:2: no documents" in process.stderr.readline()
    os.killpg(process.pid, stop)
    assert process.wait() == 128 + stop
    messages = process.stderr.read().decode()
    assert "add --resume" in messages and "Traceback" not in messages
    assert json.loads(Path("out.partial").read_text().splitlines()[1])["id"] == "stdin-1"
    assert not Path("out").exists()


def test_a_closed_pipe_ends_quietly(spawn, corpus):
    reader, writer = os.pipe()
    os.close(reader)
    process = spawn("summarize corpus.jsonl -m lead", stdout=writer)
    os.close(writer)
    assert (process.communicate()[1], process.returncode) == (b"", 141)


@pytest.mark.parametrize(("path", "status"), [("empty.txt", 141), ("missing.txt", 1)])
def test_a_closed_pipe_for_messages_keeps_the_status(spawn, write, path, status):
    write("empty.txt", "")
    reader, writer = os.pipe()
    os.close(reader)
    process = spawn(f"summarize {path} -m lead", env={"PYTHONUNBUFFERED": ""}, stderr=writer)
    os.close(writer)
    assert process.wait() == status


def test_a_full_disk_gets_one_line_and_can_be_resumed(spawn, cli, corpus):
    batch = "summarize corpus.jsonl -m lead -o out"
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1500, 1500))"
    process = spawn(batch, before=limit, env={"PYTHONDONTWRITEBYTECODE": "1"})
    note, error = process.communicate()[1].decode().splitlines()
    assert process.returncode == 1 and "add --resume" in note
    assert error == "error: out.partial: cannot write: File too large"
    assert cli(f"{batch} --resume").status == 0
    assert Path("out").read_text() == cli("summarize corpus.jsonl -m lead").out


def test_a_disk_too_full_to_begin_leaves_nothing_behind(spawn, corpus):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))"
    process = spawn("summarize corpus.jsonl -o out", limit, {"PYTHONDONTWRITEBYTECODE": "1"})
    assert process.communicate()[1] == b"error: out.partial: cannot write: File too large\n"
    assert list(Path().iterdir()) == [Path("corpus.jsonl")]


def test_redirected_streams_are_not_replaced(spawn, write):
    document = write("a.txt", "Rain fell.")
    with write("log", "before\n").open("a") as log, document.open() as stdin:
        appending = spawn("summarize a.txt -m lead -o /dev/stdout", stdout=log)
        overwriting = spawn("summarize - -m lead -o a.txt", stdin=stdin)
    assert (appending.wait(), overwriting.wait()) == (0, 2)
    assert (Path("log").read_text(), document.read_text()) == ("before\nRain fell.\n", "Rain fell.")


@pytest.mark.parametrize(
    ("env", "expected"),
    [
        ({"PYTHONIOENCODING": "ascii"}, b"Caf\\xe9s shut.\n"),
        ({"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}, "Cafés shut.\n".encode()),
    ],
)
def test_standard_output_in_another_encoding(spawn, monkeypatch, env, expected):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    process = spawn("summarize - -m lead", env=env)
    assert process.communicate("Cafés shut.".encode()) == (expected, b"")


def test_a_terminal_gets_a_progress_bar_and_the_pipe_stays_clean(spawn):
    screen, terminal = os.openpty()
    process = spawn(
        "summarize - -m lead",
        before="import rouge_tui.cli.progress as progress; progress.PATIENCE = 0",
        env={"TERM": "xterm"},
        stderr=terminal,
    )
    os.close(terminal)
    topic = json.dumps({"documents": ["Rain fell."]}).encode() + b"\n"
    process.stdin.write(topic * 2 + b"\n" * 40_000)
    process.stdin.flush()
    shown = b""
    while b"2/?" not in shown:
        shown += os.read(screen, 1000)
    process.stdin.close()
    with suppress(OSError):
        while os.read(screen, 1000):
            pass
    os.close(screen)
    assert b"Summarizing" in shown
    assert process.stdout.read() == b"# stdin-1\nRain fell.\n\n# stdin-2\nRain fell.\n\n"


def test_nothing_is_needed_from_the_home_folder_or_the_network(spawn, tmp_path):
    (home := tmp_path / "home").mkdir()
    offline = "import socket; socket.socket.connect = socket.getaddrinfo = None"
    process = spawn("summarize -", offline, {"HOME": str(home)})
    assert process.communicate(b"The children went home.")[0] == b"The children went home.\n"
    assert not list(home.iterdir())
