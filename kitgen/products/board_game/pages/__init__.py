"""One module for each thing in the box."""
