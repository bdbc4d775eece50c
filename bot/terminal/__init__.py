"""The `sorting-hat` command."""
