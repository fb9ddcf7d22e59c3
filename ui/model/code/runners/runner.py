"""Runs solution.py as a judge would. program_runner.h describes the lines that it reads and marks.

    runner.py check                 compiles it, and prints the path of this Python
    runner.py call NAME...          calls the function that has one of these names
    runner.py whole [supplied]      runs it as a program, with LeetCode's imports and stack or not
"""

import io
import os
import sys
from types import CodeType, TracebackType

# An annotation in quotes needs no import, which would slow every start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Optional

SOURCE = "solution.py"

# In LeetCode's order, so that the built-in pow and open come out on top. Its older judge is
# Python 2, whose solutions differ in little but xrange.
SUPPLIED_MODULES = """typing string re datetime collections heapq bisect copy math random statistics
itertools functools operator io sys json builtins""".split()
SUPPLIED_DEPTH = 550_000

requests = os.fdopen(os.dup(0), "rb")
marks = os.dup(1)


def mark(text: str) -> None:
    os.write(marks, f"\x1elastmove {text}\n".encode())


def compiled() -> CodeType:
    with open(SOURCE, encoding="utf-8") as file:
        text = file.read()
    if text.lstrip("\n")[:1].isspace():
        import textwrap

        # A method that was copied without its class is still indented.
        text = textwrap.dedent(text)
    return compile(text, SOURCE, "exec")


def report(
    kind: "type[BaseException]", error: BaseException, trace: "Optional[TracebackType]"
) -> None:
    """Prints the last few of the student's own frames, as there can be half a million."""
    import traceback

    places = [
        (frame.f_code.co_name, line)
        for frame, line in traceback.walk_tb(trace)
        if frame.f_code.co_filename == SOURCE
    ]
    for name, line in places[-3:]:
        sys.stderr.writelines(traceback.format_list([(SOURCE, line, name, None)]))
    sys.stderr.writelines(traceback.format_exception_only(kind, error))
    sys.stderr.flush()


def supplied_names() -> "dict[str, Any]":
    sys.setrecursionlimit(SUPPLIED_DEPTH)
    names: "dict[str, Any]" = {"xrange": range}
    for module in SUPPLIED_MODULES:
        exec(f"from {module} import *", names)
    exec("import " + ", ".join(SUPPLIED_MODULES), names)
    return names


def function_in(names: "dict[str, Any]", wanted: "list[str]") -> "Callable[[int], object]":
    for name in wanted:
        if hasattr(names.get("Solution"), name):
            return lambda n: getattr(names["Solution"](), name)(n)
    for name in wanted:
        if name not in names:
            continue
        function: "Callable[[int], object]" = names[name]
        code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
        if code is None or code.co_varnames[:1] != ("self",):
            return function
        methods = {key: value for key, value in names.items() if not key.startswith("__")}
        return function_in({"Solution": type("Solution", (), methods)}, wanted)
    raise NameError(f"Solution.{wanted[0]}")


def answer_calls(names: "dict[str, Any]", wanted: "list[str]") -> None:
    try:
        exec(compiled(), names)
        function = function_in(names, wanted)
        for request in requests:
            answer = function(int(request))
            sys.stdout.flush()
            # A judge that calls a function takes 1 and 0 as truth values, as Python does.
            if isinstance(answer, int) and answer in (0, 1):
                answer = bool(answer)
            mark("done " + ("" if answer is None else ascii(answer)[:200]))
    except BaseException as error:
        sys.stdout.flush()
        report(type(error), error, error.__traceback__)
        os._exit(1)


def call(wanted: "list[str]") -> None:
    import threading

    names = {**supplied_names(), "__name__": "solution"}
    threading.stack_size((255 if os.name == "nt" else 512) * 2**20)
    mark("ready")
    threading.Thread(target=answer_calls, args=(names, wanted)).start()


def load_next_input() -> bool:
    request = requests.readline()
    with open("input", "wb") as file:
        file.write(request.replace(b";", b"\n"))
    with open("input", "rb") as file:
        os.dup2(file.fileno(), 0)
    return bool(request)


def fork_for_each_input() -> None:
    """Returns only in a copy of this process, which goes on to answer one input."""
    while child := os.fork():
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if code < 0:
            os.kill(os.getpid(), -code)
        if code != 0:
            os._exit(code)
        mark("done")
        if not load_next_input():
            os._exit(0)


class ForkingInput(io.RawIOBase):
    """Forks at the first read, so that a table made before it is made once for all inputs.

    A program that reads in another way answers one input and ends, and is started again.
    """

    has_read = False

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: "Any") -> int:
        threads = sys.modules.get("threading")
        is_alone = threads is None or threads.active_count() == 1
        if not self.has_read and is_alone and hasattr(os, "fork"):
            fork_for_each_input()
        self.has_read = True
        data = os.read(0, len(buffer))
        buffer[: len(data)] = data
        return len(data)


def run_whole(is_supplied: bool) -> None:
    sys.stdin = io.TextIOWrapper(io.BufferedReader(ForkingInput()), encoding="utf-8")
    names = supplied_names() if is_supplied else {}
    # Pickle and dataclasses look a program's names up in its module.
    module = sys.modules["__main__"] = type(sys)("__main__")
    vars(module).update(names, __file__=SOURCE)
    mark("ready")
    load_next_input()
    exec(compiled(), vars(module))


def main() -> None:
    mode, *rest = sys.argv[1:]
    sys.argv = [SOURCE]
    sys.excepthook = report
    if mode == "check":
        compiled()
        print(sys.executable)
    elif mode == "call":
        call(rest)
    else:
        run_whole("supplied" in rest)


if __name__ == "__main__":
    main()
