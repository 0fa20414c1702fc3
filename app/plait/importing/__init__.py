"""Brings a help centre into `knowledge/`."""
