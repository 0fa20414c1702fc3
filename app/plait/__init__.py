"""Plait: a customer-conversation service."""
