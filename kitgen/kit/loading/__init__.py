"""Files in, a Kit out, or every mistake with its place."""
