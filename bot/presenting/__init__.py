"""What features share to show a result: the shape of a reply, names, cautions, spreadsheets and the canvas."""
