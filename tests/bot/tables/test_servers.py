from bot.settings.config import load_config
from bot.tables import servers
from bot.tables.store import Store
from knn_core import read_table
from tests.bot.conftest import FRUIT


def test_the_oldest_upload_leaves_the_memory_and_is_read_again_when_asked_for(tmp_path, monkeypatch):
    store, table = Store(tmp_path), read_table(FRUIT.encode())
    for name in "abc":
        store.save_table(1, name, table)
    tables = servers.ServerTables(load_config(None), {}, store)
    monkeypatch.setattr(servers, "_KEPT_BYTES", 2 * servers._weight(tables.dataset(1, "a")))
    tables.dataset(1, "b"), tables.dataset(1, "c")
    assert [name for name in "abc" if tables.at_hand(1, name)] == ["b", "c"]
    assert tables.dataset(1, "a").table.labels == table.labels
