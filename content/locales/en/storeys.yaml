# What the two storeys of a house are called on the board, until the user names them.
upper: Upstairs
lower: Ground floor
