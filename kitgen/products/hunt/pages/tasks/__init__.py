"""How each kind of task is drawn on its station's sheet."""
