"""Corriger les copies de toute une classe."""
