"""Every sentence that kitgen says or prints, and the language to say it in."""
