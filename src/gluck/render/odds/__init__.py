"""The odds as words, tables, JSON and plots. Each module imports only the library that it needs."""
