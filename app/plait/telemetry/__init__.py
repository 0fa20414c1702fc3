"""What operators see: logs, metrics and spans. None of them holds what a customer wrote."""
