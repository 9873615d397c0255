"""The build-time evaluator."""
