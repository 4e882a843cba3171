"""Runs a solver as `python3 solver.py` would, many times over in one interpreter."""

import builtins
import contextlib
import io
import os
import re
import shutil
import sys
import traceback
from collections.abc import Iterator
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

HOME = Path("/home/you")
# It is some folders deep, since solvers look for `../../inputs`.
FOLDER = HOME / "aoc/year/day"
STDIN = Path("/tmp/stdin")
DATA_NAME = re.compile(r"(\.(txt|in|dat)|input\w*)$")

real_open, real_stat = open, os.stat


@contextlib.contextmanager
def replaced(module: ModuleType, **values: object) -> Iterator[None]:
    """Changes a module for a while, and then also undoes whatever a solver did to it."""
    before = dict(vars(module))
    vars(module).update(values)
    yield
    vars(module).update(before)


class Helpers:
    """Finds a helper file by its name alone, whatever package it is imported from."""

    def __init__(self, files: dict[str, str]) -> None:
        self.stems = [name.removesuffix(".py") for name in files if name.endswith(".py")]
        self.source = "\n".join(files.values())

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        last = name.rpartition(".")[2]
        if last in self.stems:
            return spec_from_file_location(name, FOLDER / f"{last}.py")
        leads_to_helper = rf"\b{last}(\.\w+)*(\.| import .*\b)({'|'.join(self.stems)})\b"
        if name in ("_aoc", "_aoc.year", "_aoc.year.day") or re.search(
            leads_to_helper, self.source
        ):
            return ModuleSpec(name, None, origin=str(FOLDER), is_package=True)
        return None


def aocd(host: Any) -> ModuleType:
    """Stands in for the package that downloads inputs and submits answers."""

    def data(*_: object, **__: object) -> str:
        return str(host.input().to_bytes().decode().rstrip("\r\n"))

    def submit(answer: object, part: object = None, *_: object, **__: object) -> None:
        print({"a": "Part 1:", "b": "Part 2:"}.get(str(part), "Answer:"), answer)

    class Puzzle:
        input_data = property(data)
        answer_a = property(None, lambda _, answer: submit(answer, "a"))
        answer_b = property(None, lambda _, answer: submit(answer, "b"))

        def __init__(self, *_: object, **__: object) -> None:
            pass

    def lazy(name: str) -> object:
        if name not in ("data", "lines"):
            raise AttributeError(name)
        return data() if name == "data" else data().splitlines()

    module = ModuleType("aocd")
    vars(module).update(get_data=data, submit=submit, Puzzle=Puzzle, __getattr__=lazy)
    return module


@contextlib.contextmanager
def any_file(host: Any) -> Iterator[None]:
    """Makes a file that is read but missing appear, with what the host has for it."""
    made: list[Path] = []

    def provide(file: object) -> None:
        if isinstance(file, str | os.PathLike) and not os.access(file, os.F_OK):
            made.append(Path(file).absolute())
            os.makedirs(os.path.dirname(made[-1]), exist_ok=True)
            made[-1].write_bytes(host.file(str(file)).to_bytes())

    def open_any(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        if "r" in mode:
            provide(file)
        return real_open(file, mode, *args, **options)

    def stat_any(file: Any, **options: Any) -> os.stat_result:
        if DATA_NAME.search(str(file)) and not str(file).endswith("inputs"):
            provide(file)
        return real_stat(file, **options)

    with (
        replaced(builtins, open=open_any),
        replaced(io, open=open_any),
        replaced(os, stat=stat_any),
    ):
        yield
    for path in made:
        path.unlink(missing_ok=True)


@contextlib.contextmanager
def standard_streams(host: Any) -> Iterator[None]:
    """Opens all three afresh, since an earlier run may have closed or replaced them."""
    STDIN.write_bytes(host.job.input.to_bytes())
    with STDIN.open("rb") as source:
        os.dup2(source.fileno(), 0)
        sys.stdin = real_open(0, encoding="utf-8", newline="\n", closefd=False)
        streams = [real_open(number, "w", 1, "utf-8", closefd=False) for number in (1, 2)]
        sys.stdout, sys.stderr = streams
        yield
        if os.lseek(source.fileno(), 0, os.SEEK_CUR) > 0:
            host.input()
    for stream in streams:
        stream.close()


def execute(path: Path, main: ModuleType) -> tuple[int, str | None]:
    """Gives the exit status, and the module that was missing if that was the cause."""
    try:
        exec(compile(path.read_bytes(), path, "exec"), vars(main))
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return stop.code or 0, None
        print(stop.code, file=sys.stderr)
        return 1, None
    except BaseException as error:
        # The first frame is this one.
        frames = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(type(error), error, frames)
        return 1, error.name if isinstance(error, ModuleNotFoundError) else None
    return 0, None


def run(host: Any) -> tuple[int, str | None]:
    files: dict[str, str] = host.job.files.to_py()
    os.chdir("/")
    shutil.rmtree(HOME, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    os.chdir(FOLDER)
    for name, text in files.items():
        (FOLDER / name).write_text(text)

    path, main, package = FOLDER / host.job.main, ModuleType("__main__"), aocd(host)
    vars(main).update(__file__=str(path), __package__="_aoc.year.day")
    for name, module in list(sys.modules.items()):
        if str(HOME) in str(getattr(module, "__spec__", None)):
            del sys.modules[name]
    sys.modules.update({"__main__": main, "aocd": package, "aocd.models": package})
    sys.path_importer_cache.pop(str(FOLDER), None)
    argv, paths = [str(path), *host.job.args], [str(FOLDER), *sys.path]
    finders = [*sys.meta_path, Helpers(files)]
    with (
        replaced(sys, argv=argv, path=paths, meta_path=finders),
        standard_streams(host),
        any_file(host),
    ):
        return execute(path, main)


sys.dont_write_bytecode = True
STDIN.touch()
os.remove("/dev/stdin")
os.symlink(STDIN, "/dev/stdin")
