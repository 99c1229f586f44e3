"""Un carnet : ses cellules, ses questions, ses blancs, et ses erreurs expliquées en français."""
