"""The print shop: paper, imposition, tiling, marks, backs and files. Knows no game."""
