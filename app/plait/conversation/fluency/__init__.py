"""A language model's part in a turn. Imported only when one is configured."""
