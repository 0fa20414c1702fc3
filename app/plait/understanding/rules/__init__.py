"""The local interpreter's rules: the topic matcher and the parsers, weighed against each other."""
