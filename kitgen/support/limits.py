"""The sizes beyond which input is refused, before any real work is done on it."""

FILE_BYTES = 1024 * 1024  # of one text file, and of its YAML once aliases are written out
LEVELS = 20
VALUES = 20_000  # three times what the fullest kit has; a file of tiny values would otherwise take seconds to refuse
WORKBOOK_BYTES = 4 * 1024 * 1024  # of XML, unzipped
GAME_FILE_BYTES = 200 * 10**6  # zipped or not
FOLDER_NAME = 40  # letters, in one that is named for a game
CARDS = 100
KINDS = 6
TRAITS = 6  # of one suspect
ROOMS = 26
STARTS = 9
PLAYERS = 8
EVENTS = 54
EFFECT_NAME, EFFECT_TEXT = 50, 240  # letters that fit on a power or event card
MAP_SIDE = 64
LAYOUT_SIDE = 8  # in cells; a larger layout would not fit a map
STOREYS = 2
FEWEST_HOUSED, MOST_HOUSED = 4, 16  # rooms on a board that is made for a kit
EXTENDS = 20
MISTAKES = 100  # after so many, the file is probably no kit at all
