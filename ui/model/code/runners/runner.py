"""Runs solution.py as a judge would. program_runner.h describes the lines that it reads and marks.

    runner.py check                 compiles it, and prints the path of this Python
    runner.py call NAME...          calls the function that has one of these names
    runner.py whole [supplied]      runs it as a program, with LeetCode's imports and stack or not
"""

import gc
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
CACHED_DEPTH = 120_000
CACHED_DEPTH_IN_THREAD = 400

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
    code: CodeType = compile(text, SOURCE, "exec")
    return code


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
    for name, line in dict.fromkeys(places[-3:]):
        sys.stderr.writelines(traceback.format_list([traceback.FrameSummary(SOURCE, line, name)]))
    sys.stderr.writelines(traceback.format_exception_only(kind, error))
    sys.stderr.flush()


def in_new_thread(work: "Callable[[], object]") -> object:
    # A threading.Thread makes its starter and itself take turns, which is far slower.
    import _thread

    finished = _thread.allocate_lock()
    finished.acquire()
    results: "list[object]" = []
    errors: "list[BaseException]" = []

    def run() -> None:
        try:
            results.append(work())
        except BaseException as error:
            errors.append(error)
        finished.release()

    usual = _thread.stack_size(32 * 2**20)
    _thread.start_new_thread(run, ())
    _thread.stack_size(usual)
    finished.acquire()
    if errors:
        raise errors[0]
    return results[0]


def deepen_caches() -> None:
    """Lets a function under @cache or @lru_cache go on in a new thread every so many levels.

    On one thread, Python 3.12 and 3.13 stop it after a few thousand whatever the recursion limit,
    and 3.11 takes quadratic time if it recurses through a generator, as in any(...).
    """
    import functools

    usual_cache: "Any" = functools.lru_cache
    depth = 0

    def deepened(function: "Any") -> "Any":
        @functools.wraps(function)
        def call_deeper(*values: object, **named: object) -> object:
            nonlocal depth
            depth += 1
            try:
                if depth % CACHED_DEPTH_IN_THREAD:
                    return function(*values, **named)
                if depth > CACHED_DEPTH:
                    raise RecursionError("maximum recursion depth exceeded")
                return in_new_thread(functools.partial(function, *values, **named))
            finally:
                depth -= 1

        return call_deeper

    def lru_cache(maxsize: "Any" = 128, typed: bool = False) -> "Any":
        if callable(maxsize):
            return lru_cache()(maxsize)
        return lambda function: usual_cache(maxsize, typed)(deepened(function))

    functools.lru_cache = lru_cache


def supplied_names() -> "dict[str, Any]":
    sys.setrecursionlimit(SUPPLIED_DEPTH)
    # The collector would otherwise walk a deep stack again and again as it grows.
    gc.set_threshold(200_000)
    deepen_caches()
    names: "dict[str, Any]" = {"xrange": range}
    for module in SUPPLIED_MODULES:
        exec(f"from {module} import *", names)
    exec("import " + ", ".join(SUPPLIED_MODULES), names)
    return names


def function_in(names: "dict[str, Any]", wanted: "list[str]") -> "Callable[[int], object]":
    import inspect

    classes = [each for each in (names.get("Solution"), *names.values()) if isinstance(each, type)]
    for owner in classes:
        for name in wanted:
            if hasattr(owner, name):
                return lambda n: getattr(owner(), name)(n)
    for name in wanted:
        if name not in names:
            continue
        function: "Callable[[int], object]" = names[name]
        code = getattr(inspect.unwrap(function), "__code__", None)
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
