"""Pictures. Each is one `Sketch`, written as SVG, which Typst turns into a PNG or a PDF.

Lengths are in pixels, of which an inch has a hundred, and places are counted from the top left corner.
"""
