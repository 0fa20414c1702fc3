"""What to do and say next. Knows neither Parlant nor the database."""
