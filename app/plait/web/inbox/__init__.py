"""Where staff answer customers and decide on runs."""
