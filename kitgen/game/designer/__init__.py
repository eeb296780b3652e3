"""The board designer: a floor plan, then doors and starts, then the checker's choice among the candidates."""
