"""What lies round the map. A style names one module here, whose `draw_surroundings` also sets the title."""
