"""Drafts the mechanical edits that bind a page: moved imports, and an `agent` for a person to finish."""
