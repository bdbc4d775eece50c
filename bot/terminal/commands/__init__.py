"""One file for each feature. A command's words are in the catalogues, under `terminal`."""
