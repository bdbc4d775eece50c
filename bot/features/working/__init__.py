"""Why? Every step from the table to the verdict."""
