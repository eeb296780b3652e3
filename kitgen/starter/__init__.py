"""Starting a new kit from photos, a list of names, another kit or nothing at all."""
