"""Exécuter une copie comme son noyau l'a fait, et juger ses réponses."""
