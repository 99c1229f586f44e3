"""Compter exactement, ou simuler."""
