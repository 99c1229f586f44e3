# %%
from cartes import Tirage, Urne, devoiler, nombre_de, nommer, somme

urne = Urne({"rouge": 3, "bleue": 2, "verte": 5})
urne
# %%
# Vote : cellule repliée, car elle contient la réponse.
from cartes.widgets import vote

vote(
    "L'urne contient 3 boules rouges, 2 bleues et 5 vertes. Quelle est la probabilité de "
    "tirer une rouge ?",
    ["1/3", "3/10", "3/7"],
    "3/10",
)
# %%
une_boule, rouge = Tirage(urne, 1), nommer("R", "rouge")
devoiler(urne, une_boule.calcul(rouge))
# %%
devoiler(urne, une_boule.calcul(~rouge))
# %%
# Vote : cellule repliée, car elle contient la réponse.
from cartes.widgets import vote

vote(
    "On lance deux dés à six faces. Quelle somme a le plus de chances de sortir ?",
    ["6", "7", "12", "Toutes se valent"],
    "7",
)
# %%
de = Urne(range(1, 7), objet="dé")
deux_des = Tirage(de, 2, remise=True)
devoiler(deux_des.tableau())
# %%
sept = somme() == 7
devoiler(deux_des.calcul(sept))
# %%
import matplotlib.pyplot as plt

from cartes.graphiques import en_grand

essais = deux_des.simuler(somme(), 10_000, graine=1)
sommes = list(essais.frequences)
plt.bar(sommes, [100 * f for f in essais.frequences.values()])
plt.xticks(sommes)
plt.title(f"{essais.essais:_} lancers de deux dés".replace("_", " "))
plt.xlabel("somme")
plt.ylabel("fréquence (%)")
devoiler(en_grand())
# %%
# Vote : cellule repliée, car elle contient la réponse.
from cartes.widgets import vote

vote(
    "On lance 100 fois une pièce équilibrée. Quelle chance a-t-on d'obtenir exactement 50 "
    "fois pile ?",
    ["Environ 8 %", "Environ 50 %", "Environ 95 %"],
    "Environ 8 %",
)
# %%
import random

random.seed(1)  # pour retrouver les mêmes lancers
n, frequences = 100, []
for _ in range(5):  # cinq échantillons
    lancers = random.choices(["pile", "face"], k=n)
    frequences.append(lancers.count("pile") / n)
# %%
# Cette cellule est repliée, car elle contient la réponse.
devoiler(
    "Fréquences de pile : " + " ; ".join(f"{f:.2f}" for f in frequences).replace(".", ",") + ".",
    f"D'un échantillon de {n} lancers à l'autre, la fréquence fluctue.",
)
# %%
import matplotlib.pyplot as plt
import numpy as np
from ipywidgets import interact

from cartes.graphiques import en_grand


@interact(lancers=(25, 2500, 25))
def nuage(lancers=100):
    p, marge = 1 / 2, 1 / lancers**0.5
    piles = np.random.default_rng(1).binomial(lancers, p, size=200)
    plt.plot(100 * piles / lancers, "o")
    for borne in (p - marge, p + marge):
        plt.axhline(100 * borne, color="black", linestyle="--")
    plt.ylim(20, 80)
    plt.title(f"{len(piles)} échantillons de {lancers} lancers")
    plt.xlabel("numéro de l'échantillon")
    plt.ylabel("fréquence de pile (%)")
    return en_grand()
# %%
# Vote : cellule repliée, car elle contient la réponse.
from cartes.widgets import vote

vote(
    "Une pièce est tombée 1 810 fois sur pile en 3 500 lancers. Cette fréquence est-elle dans"
    " l'intervalle de fluctuation d'une pièce équilibrée ?",
    ["Oui, largement", "Non, de justesse", "Non, de très loin"],
    "Non, de justesse",
)
# %%
# Cette cellule est repliée, car elle contient la réponse.
piles, n = 1810, 3500
f, p, marge = piles / n, 1 / 2, 1 / n**0.5
devoiler(
    f"L'intervalle est environ [{100 * (p - marge):.2f} % ; {100 * (p + marge):.2f} %]".replace(
        ".", ","
    )
    + ".",
    f"La fréquence vaut {piles}/{n} ≈ {100 * f:.2f} %".replace(".", ",") + ".",
    "Elle est dedans : rien n'accuse la pièce."
    if abs(f - p) <= marge
    else "Elle est en dehors : on doute que la pièce soit équilibrée.",
)
# %%
piece = Urne(["pile", "face"], objet="pièce")
series = Tirage(piece, n, remise=True).simuler(nombre_de("pile"), 10_000, graine=1)
parts = {k: 100 * float(f) for k, f in series.frequences.items()}
plt.hist(
    list(parts), range(min(parts) // 10 * 10, max(parts) + 11, 10), weights=list(parts.values())
)
plt.axvline(piles, color="black", linestyle="--", label="notre pièce")
plt.title("Avec une pièce équilibrée")
plt.xlabel("nombre de piles")
plt.ylabel("part des séries (%)")
plt.legend()
devoiler(en_grand())
