"""What a teacher hands out: worksheets, slides, the board, the kit and the chapter."""
