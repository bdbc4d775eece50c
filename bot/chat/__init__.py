"""Discord. This is the only package that imports discord.py."""
