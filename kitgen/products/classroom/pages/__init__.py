"""What `--classroom` prints. With two languages, pupils play in the first and are helped in the second."""
