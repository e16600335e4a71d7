"""The interpreter. Throws and choices are its inputs, and events are its output."""
