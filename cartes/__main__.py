"""python -m cartes"""

import os
import sys

if __name__ == "__main__":
    # Python cherche d'abord ses modules dans le dossier courant, où peut traîner le random.py d'un
    # élève. On l'écarte avant tout autre import : os et sys, eux, sont déjà chargés.
    if os.path.isdir(sys.path[0]) and os.path.samefile(sys.path[0], os.curdir):
        del sys.path[0]

    from cartes.commandes import main

    sys.exit(main())
