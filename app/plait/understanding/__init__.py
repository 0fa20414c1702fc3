"""What a message means: its topics, its values, and whether it is consent."""
