"""Import specifiers to files or packages."""
