"""Examples made from the written turns. Start at `drawing.py`."""
