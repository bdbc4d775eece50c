"""`sorting-hat doctor`: every check that a host would make by hand. It changes nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from bot.chat.checkup import check_discord
from bot.presenting.naming import table_title
from bot.settings.config import load_config
from bot.settings.home import check_writable, home_folder
from bot.settings.token import find_token
from bot.tables.servers import absences, built_in_datasets
from bot.tables.store import Store
from bot.terminal.grammar import command
from bot.terminal.invocation import Invocation
from bot.terminal.streams import is_closed_pipe
from bot.wording.errors import Failure, explain, in_file, status_of


class _Report:
    def __init__(self, call: Invocation) -> None:
        self.call, self.status = call, 0

    def good(self, key: str, **facts: object) -> None:
        print(f"✓ {self.call.words(key, **facts)}", flush=True)

    def bad(self, error: Exception) -> None:
        print(f"✗ {explain(error, self.call.words)}", flush=True)
        self.status = max(self.status, status_of(error))

    @contextmanager
    def step(self) -> Iterator[None]:
        """A step that fails is reported, and the next one still runs."""
        try:
            yield
        except Exception as error:
            if is_closed_pipe(error):
                raise
            self.bad(error)


@command("doctor")
def doctor(call: Invocation) -> int:
    report, folder, store = _Report(call), home_folder(), None
    config = load_config(None)  # stands in for a config that is refused
    with report.step():
        config = call.config
        report.good("run.config", path=call.config_file or call.words("run.defaults"))
        for dataset in built_in_datasets(config).values():
            report.good("doctor.table", title=table_title(dataset, call.words))
    with report.step():
        check_writable(folder)
        report.good("run.folder", path=folder)
    with report.step():
        store = Store(folder, read_only=True)
        with in_file(store.path):
            if store.damaged:
                raise Failure("store_damaged")
            if store.path.exists() and not os.access(store.path, os.W_OK):
                raise Failure("store_unwritable")
        report.good("doctor.store")
    # If Discord cannot be asked, the servers count as they stood when the bot last ran.
    present = {server for server, kept in store.servers.items() if kept.erased_at is None} if store else set()
    with report.step():
        present = check_discord(find_token(), config, store, report.good, report.bad)
    for line in absences(store, present, call.words) if store else ():
        print(f"! {line}")
    call.say("doctor.problems" if report.status else "doctor.well")
    return report.status
