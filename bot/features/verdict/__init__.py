"""One point gets its class, in the voice of its table."""
