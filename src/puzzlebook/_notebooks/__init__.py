"""What the Sphinx extension and the command share: a notebook's file, and the book's list of them."""
