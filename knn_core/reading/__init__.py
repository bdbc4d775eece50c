"""Reading tables as people save them. The rules are in docs/tables.md."""
