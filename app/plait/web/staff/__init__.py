"""Signing in, accounts and keys, and the frame of every staff page."""
