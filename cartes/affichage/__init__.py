"""Tout ce qui se voit : des valeurs toutes simples entrent ; du français ou un dessin sort."""
