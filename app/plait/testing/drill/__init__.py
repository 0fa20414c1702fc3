"""The crash drill."""
