"""One module or folder for each thing that a class can do: its use case, its reply and its picture.

Nothing here knows Discord or the command line, which each add one thin file.
"""
