"""`kit`."""

from collections.abc import Sequence
from pathlib import Path

from bot.features.checking.kit import kit_files
from bot.settings.home import expand_home
from bot.terminal.choices import Choices, with_choices
from bot.terminal.files import save_folder
from bot.terminal.grammar import arguments, command, option
from bot.terminal.invocation import Invocation


@command("kit")
@arguments("given", "[TABLE]")
@with_choices("k", "distance", "label", "features")
@option("output", "FOLDER", expand_home, about="folder")
def kit(call: Invocation, given: Sequence[str], choices: Choices, output: Path | None) -> None:
    method = choices.method(choices.named_alone(call, given or ["poudlard"]))
    files, folder = kit_files(method, call.words), output or Path("kit")
    save_folder(call, folder, files)
    call.say("kit.done", path=folder, files=call.words.list(files), program=f"{call.words('kit.program')}.py")
