"""Finds the values in a message, and decides which question each one answers."""
