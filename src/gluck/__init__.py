"""Glückshaus and its relatives, played from rules in plain English."""

__version__ = "1.0.0"
