"""The conversation as plain data and one pure function, `step`."""
