"""Juger une fonction en la comparant à son corrigé. Commencez par verificateur.py."""
