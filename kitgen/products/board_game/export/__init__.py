"""The pieces as images, for print services and virtual tables."""
