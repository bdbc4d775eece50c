"""How the command ends when something outside stops it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.settings.home import ROOT

CTRL_C_ON_IMPORT = """
import signal, sys
class Press:
    def find_spec(self, name, path=None, target=None):
        if name == sys.argv[1]:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise ImportError("as a compiled library reports it") from None
sys.meta_path.insert(0, Press())
from bot.terminal.main import main
sys.exit(main(sys.argv[2:]))
"""


def python(*arguments, **options):
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run([sys.executable, *arguments], env=env, stderr=subprocess.PIPE, text=True, **options)


@pytest.mark.parametrize(("module", "more"), [("yaml", []), ("numpy", []), ("typst", ["--picture", "p.png"])])
def test_ctrl_c_while_a_library_loads_is_one_sentence(module, more):
    result = python("-c", CTRL_C_ON_IMPORT, module, "sort", "8", "6", "6", "6", "--lang", "fr", *more)
    assert (result.returncode, result.stderr) == (1, "Interrompu.\n")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    "line", [["evaluate", "iris"], ["--help"], ["iris", "--json", "--newcomers", ROOT / "data/iris.csv"]]
)
def test_a_full_disk_under_standard_output_is_named(line):
    with Path("/dev/full").open("w") as full:
        result = python("-m", "bot", *line, stdout=full)
    assert (result.returncode, result.stderr) == (
        1,
        "Cannot write the output, which is incomplete. The disk may be full.\n",
    )


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_command_and_option_has_its_help(terminal, language):
    listed = re.findall(r"(?m)^  (\w+)  ", terminal("--help", "--lang", language).out)
    assert {"sort", "doctor"} < set(listed)
    for name in listed:
        outcome = terminal(name, "-h", "--lang", language)
        assert outcome.status == 0 and f"sorting-hat {name}" in outcome.out and "--lang fr|en" in outcome.out


def test_the_version_is_printed(terminal):
    assert re.fullmatch(r"\d+\.\d+\.\d+\n", terminal("--version").out)
