import math
from types import SimpleNamespace

import pytest

from bot.features.upload import Draft, read_draft
from bot.settings.config import load_config
from bot.settings.home import ROOT
from bot.tables.dataset import narrowed
from bot.tables.method import choose_method
from bot.tables.opening import open_dataset
from bot.tables.servers import ServerTables
from bot.tables.store import Store
from tests.bot.conftest import FRUIT

HOUSES = (ROOT / "data" / "poudlard.csv").read_text("utf-8")


@pytest.mark.parametrize(("text", "expected"), [(HOUSES, (9, math.inf)), (FRUIT, (5, 2))], ids=["houses", "fruit"])
def test_only_a_table_of_houses_takes_the_hats_k_and_distance_however_it_comes(write, tmp_path, text, expected):
    config = load_config(write("config.yaml", "hat: {k: 9, distance: chebyshev}"))
    from_file = open_dataset(config, "", write("mine.csv", text))
    with_a_label = open_dataset(config, "", tmp_path / "mine.csv", label=from_file.table.label, in_character=False)
    draft = Draft(1, "mine", SimpleNamespace(filename="mine.csv"), 0, None, None)
    uploaded = read_draft(config, draft, text.encode())
    (store := Store(tmp_path)).save_table(1, "mine", uploaded.table)
    stored = ServerTables(config, {}, store).dataset(1, "mine")
    for dataset in (from_file, with_a_label, narrowed(from_file, (0,)), uploaded, stored):
        assert (dataset.subject.k, dataset.subject.p) == expected


def test_a_chosen_k_or_distance_still_wins(write):
    dataset = open_dataset(load_config(None), "", write("mine.csv", HOUSES))
    methods = choose_method(dataset), choose_method(dataset, k=3), choose_method(dataset, p=2)
    assert [(method.k, method.p) for method in methods] == [(7, 1), (3, 1), (7, 2)]
