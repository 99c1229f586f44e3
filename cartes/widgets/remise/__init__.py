"""Répéter un tirage sans remise et avec remise, et voir les fréquences se stabiliser."""
