"""Finds every element that a component can render, and what stands between the two."""
