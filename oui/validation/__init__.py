"""Checks one file or package by itself, for `oui validate`."""
