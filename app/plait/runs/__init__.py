"""Discovering, starting, pausing and resuming workflows."""
