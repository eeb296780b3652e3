"""The pen: shapes, paints, fitted text and pictures, recorded as data. Knows no game."""
