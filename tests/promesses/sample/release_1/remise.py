# %%
import random

from cartes import Carte, Paquet, Tirage, nombre_de
from cartes.widgets import avec_ou_sans_remise

quatre = Paquet([Carte(1, 1), Carte(1, 2), Carte(13, 3), Carte(13, 4)])
quatre

# %%
random.seed(1)  # sans cette ligne, le hasard change à chaque fois

for remise in [False, True]:
    succes = 0
    for _ in range(1000):
        cartes = list(quatre)
        premiere = random.choice(cartes)
        if not remise:
            cartes.remove(premiere)
        seconde = random.choice(cartes)
        if premiere.hauteur == 1 and seconde.hauteur == 1:
            succes += 1
    print("Avec remise :" if remise else "Sans remise :", succes, "fois sur 1 000")

# %%
Tirage(quatre, 2).arbre("as")

# %%
Tirage(quatre, 2, remise=True).arbre("as")

# %%
deux_as = nombre_de("as") == 2
avec_ou_sans_remise(quatre, 2, deux_as)

# %%
def confronter(tirage, evenement):
    display(tirage.calcul(evenement))
    display(tirage.simuler(evenement, 100_000, graine=1))


confronter(Tirage("52", 1), nombre_de("as") == 1)

# %%
confronter(Tirage("52", 1), nombre_de("cœur") == 1)

# %%
confronter(Tirage("52", 1), nombre_de("figure") == 1)  # valet, dame ou roi

# %%
confronter(Tirage("32", 1), nombre_de("as") == 1)  # avec 32 cartes

# %%
confronter(Tirage("52", 2), deux_as)  # sans remise

# %%
confronter(Tirage("52", 2, remise=True), deux_as)

# %%
avec_ou_sans_remise("52", 2, deux_as)

# %%
paquet = Paquet.complet("52", graine=3)
for _ in range(10):
    coeurs = 0
    for _ in range(520):
        if paquet.tirer_carte(remise=True).couleur_carte() == "cœur":
            coeurs += 1
    print(coeurs, end="  ")

# %%
experience = Tirage("52", 520, remise=True)
experience.calcul(nombre_de("cœur") == 130)

# %%
experience.simuler(nombre_de("cœur"), 10_000, graine=1).tracer()
