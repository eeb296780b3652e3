"""What kitgen makes from a kit: one folder for each product, and beside them what all products are built from."""
