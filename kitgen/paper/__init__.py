"""Drawing, shared artwork, and putting pieces on sheets of paper."""
