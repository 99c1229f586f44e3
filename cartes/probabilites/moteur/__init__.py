"""Répondre à une question, une fois qu'elle est traduite en mesures (voyez logique.py).

Exactement : exact.py choisit. D'ordinaire, le compteur (compteur.py, où est l'idée) est conduit à
travers l'urne ou l'arbre par denombrement.py, sans voir aucun tirage. Pour des objets identiques
ou différents, classes.py s'y ramène. Pour une fonction quelconque, ou un arbre donné par ses
chemins, enumeration.py doit voir tous les tirages.

Au hasard : les essais sont faits par un_par_un.py ou, avec numpy, par rapide.py et par_etapes.py,
qui partagent blocs.py. C'est ../simulation.py qui tient les comptes.
"""
