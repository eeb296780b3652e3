"""The pages of `kitgen puzzle`. They are photocopied for a class, so nothing but the pictures is a solid colour."""
