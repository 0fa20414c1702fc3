"""Turns: from a stored message, through Parlant's engine, to a stored reply."""
