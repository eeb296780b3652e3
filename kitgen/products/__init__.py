"""What kitgen makes from a kit, one folder for each product."""
