"""Source text to plain per-file records. Only this package sees a tree-sitter node."""
