"""Drawn suspects: the `appearance` key, the roles that names tell, and a different bust for each of a cast."""
