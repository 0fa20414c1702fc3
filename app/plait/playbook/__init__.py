"""What product managers write: the formats, their checking, and releases."""
