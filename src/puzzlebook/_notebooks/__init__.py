"""What the Sphinx extension and the command share: reading, writing and settling notebooks."""
