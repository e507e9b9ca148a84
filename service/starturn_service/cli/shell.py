import shlex
import subprocess
import sys
from pathlib import Path


def command_line(*arguments: str) -> str:
    """A command of this program, ready to paste into this system's shell."""
    program = Path(sys.argv[0])
    program = program.relative_to(Path.cwd()) if program.is_relative_to(Path.cwd()) else program
    return (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)([str(program), *arguments])
