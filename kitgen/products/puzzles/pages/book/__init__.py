"""The pages of `book.pdf`, in one language. Each is drawn in `small_pages.PAGE`."""
