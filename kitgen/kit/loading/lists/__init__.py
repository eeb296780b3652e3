"""The one reader of lists of people, places and things, from a file or pasted. `reading.py` is its entry."""
