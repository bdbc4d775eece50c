"""What a teacher hands out: worksheets, slides, the board and the kit."""
