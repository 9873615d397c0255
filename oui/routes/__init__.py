"""One reader per router, all giving the same route tree."""
