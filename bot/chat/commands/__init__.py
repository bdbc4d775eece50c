"""One file for each feature: its slash commands, and the buttons, menus and forms under its replies.

The tree finds every file here by itself. A command's words are in the catalogues, under `command` and `option`.
"""
