"""The apps that are timed: generated ones, and copies of real ones."""
