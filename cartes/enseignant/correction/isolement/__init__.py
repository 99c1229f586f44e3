"""Donner à chaque copie un processus, où elle ne peut rien abîmer."""
