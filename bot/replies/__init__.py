"""Answers put into words, free of Discord and of the terminal. All of it is plain text."""
