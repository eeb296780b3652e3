"""The pages of a mystery dinner."""
