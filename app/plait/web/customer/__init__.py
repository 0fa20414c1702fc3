"""What customers and their widgets call."""
