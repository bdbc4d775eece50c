"""The host's side: the config, the home folder, the token and the log."""
