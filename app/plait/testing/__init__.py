"""Conversation tests, replay and the crash drill."""
