"""Reads a React app's source and writes what an in-app AI assistant may do there."""
