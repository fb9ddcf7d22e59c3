"""Runs the commands that the docs show, compares their output, and follows their links.

Usage: check_docs.py PROGRAM [PAGE...]

In a `console` block, a line that starts with "$ " is a command, and the lines up to the next one
are what it prints, on either stream. A line of "…" stands for any lines, and within a line "…"
stands for any text. A page's commands run in order, in a fresh copy of docs/examples.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)

# A command that would wait in the window saves a picture of it instead.
LAUNCHER = """#!/bin/sh
case " $* " in
*" --help "* | *" --handout "* | *" --slides-pdf "* | *" --screenshot "*) ;;
" open "* | "  ") set -- "$@" --screenshot "$HOME/window.png" ;;
*) case $1 in *.lastmove | *.game) set -- "$@" --screenshot "$HOME/window.png" ;; esac ;;
esac
exec "$LASTMOVE_PROGRAM" "$@"
"""


@dataclass
class Example:
    line: int
    command: str
    shown: list[str] = field(default_factory=list)

    def matches(self, output: str) -> bool:
        def pattern(line: str) -> str:
            if line == "…":
                return r"(?:.*\n)*"
            return ".*".join(re.escape(part) for part in line.split("…")) + r"\n"

        expected = "\n".join(self.shown).rstrip().splitlines()
        printed = "".join(line.rstrip() + "\n" for line in output.rstrip().splitlines())
        return re.fullmatch("".join(map(pattern, expected)), printed) is not None


def fenced_lines(text: str) -> Iterator[tuple[str, int, str]]:
    """Each line of code, with its block's language and its number in the page."""
    for block in FENCE.finditer(text):
        first = text.count("\n", 0, block.start(2)) + 1
        for number, line in enumerate(block[2].splitlines(), first):
            yield block[1], number, line


def examples_in(text: str) -> list[Example]:
    examples: list[Example] = []
    for language, number, line in fenced_lines(text):
        if language != "console":
            continue
        if line.startswith("$ "):
            examples.append(Example(number, line[2:]))
        elif examples[-1].command.endswith("\\"):
            examples[-1].command += "\n" + line
        else:
            examples[-1].shown.append(line.rstrip())
    return examples


def faults_in_commands(text: str, program: Path) -> Iterator[str]:
    for language, number, line in fenced_lines(text):
        if language != "console" and re.match(r"(\$ )?lastmove ", line):
            yield f"line {number}: only a command in a console block is tested"
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        folder = shutil.copytree(DOCS / "examples", home / "examples")
        for launcher in (home / "lastmove", folder / "run"):
            launcher.write_text(LAUNCHER, encoding="utf-8")
            launcher.chmod(0o755)
        environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("XDG_") and name not in ("DISPLAY", "WAYLAND_DISPLAY", "LANGUAGE")
        } | {
            "HOME": scratch,
            "LASTMOVE_PROGRAM": str(program),
            "LC_ALL": "C.UTF-8",
            "PATH": scratch + os.pathsep + os.environ["PATH"],
        }
        for example in examples_in(text):
            ran = subprocess.run(
                ["bash", "-c", example.command],
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                timeout=600,
                check=False,
            )
            # 1 and 2 come with a message, which is compared. Anything higher is a failure to run.
            if ran.returncode not in (0, 1, 2) or not example.matches(ran.stdout):
                yield (
                    f"line {example.line}: `{example.command}` exits {ran.returncode}, "
                    f"and prints:\n{ran.stdout}"
                )


def prose_of(page: Path) -> str:
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)$", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page: Path) -> Iterator[tuple[Path, str]]:
    for link in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose_of(page))):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def faults_in_links(page: Path) -> Iterator[str]:
    for target, anchor in links_of(page):
        if not target.exists():
            yield f"there is no {target}"
        elif anchor and anchor not in anchors_of(target):
            yield f"{target.name} has no heading #{anchor}"


def unused_files(pages: list[Path]) -> Iterator[Path]:
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    for file in [*DOCS.glob("images/*"), *DOCS.glob("examples/*")]:
        if file.name not in text:
            yield file


def main() -> int:
    program = Path(sys.argv[1]).resolve()
    every_page = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
    chosen = [Path(name).resolve() for name in sys.argv[2:]]
    faults = [] if chosen else [f"{file}: no page uses it" for file in unused_files(every_page)]
    commands = 0
    for page in chosen or every_page:
        text = page.read_text(encoding="utf-8")
        commands += len(examples_in(text))
        for fault in [*faults_in_links(page), *faults_in_commands(text, program)]:
            faults.append(f"{page.name}: {fault}")
    print(*faults, f"Ran {commands} commands; found {len(faults)} faults.", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
