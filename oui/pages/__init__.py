"""What each page offers: actions, displays and rooms, and the gaps in its bindings."""
