# %%
from cartes import Tirage, Urne, devoiler, nombre_de, nommer

urne = Urne({"rouge": 2, "blanche": 3})
mise, lot = 5, 5
urne
# %%
# Vote : cellule repliée, car elle contient la réponse.
from cartes.widgets import vote

vote(
    "Deux boules rouges et trois blanches. On mise 5 €, on en tire deux, et chaque rouge "
    "rapporte 5 €. À la longue, qui gagne ?",
    ["Le joueur", "L'organisateur", "Personne"],
    "L'organisateur",
)
# %%
jeu = Tirage(urne, 2)
devoiler(jeu.arbre())
# %%
gain = nommer("X", lot * nombre_de("rouge") - mise)
loi = jeu.loi(gain)
devoiler(loi)
# %%
import random

random.seed(1)  # pour retrouver les mêmes tirages
boules = 2 * ["rouge"] + 3 * ["blanche"]
total, parties = 0, 10_000
for _ in range(parties):
    total += lot * random.sample(boules, k=2).count("rouge") - mise
# %%
devoiler(f"Gain moyen : environ {total / parties:.2f} €".replace(".", ",").replace("-", "−") + ".")
# %%
devoiler(loi.calcul())
# %%
# Vote : cellule repliée, car elle contient la réponse.
from cartes.widgets import vote

vote(
    "Un jeu est équitable quand l'espérance du gain est nulle. Quelle mise rendrait le nôtre "
    "équitable ? Avec 5 €, son espérance est de −1 €.",
    ["1 €", "4 €", "5 €", "6 €"],
    "4 €",
)
# %%
# Cette cellule est repliée, car elle contient la réponse.
recette = lot * nombre_de("rouge")
equitable = jeu.loi(recette).esperance
devoiler(
    f"On mise ce que l'on reçoit en moyenne : {equitable} €.",
    jeu.loi(nommer("Y", recette - equitable)).calcul(),
)
# %%
# Vote : cellule repliée, car elle contient la réponse.
from cartes.widgets import vote

vote(
    "On revient à la mise de 5 €. L'organisateur propose de remettre la première boule avant "
    "de tirer la seconde. Que devient l'espérance du gain ?",
    ["Elle augmente", "Elle diminue", "Elle ne change pas"],
    "Elle ne change pas",
)
# %%
from cartes import Urne, nombre_de, nommer
from cartes.widgets import avec_ou_sans_remise

avec_ou_sans_remise(Urne({"rouge": 2, "blanche": 3}), 2, nommer("X", 5 * nombre_de("rouge") - 5))
# %%
devoiler(Tirage(urne, 2, remise=True).loi(nommer("Z", recette - mise)).calcul())
