# %%
# Vote : cellule repliée, car elle contient la réponse.
from cartes.widgets import vote

vote(
    "J'ai tiré une carte parmi 32, et c'est une figure. Quelle est la probabilité que ce soit"
    " un roi ?",
    ["1/8", "1/4", "1/3", "3/8"],
    "1/3",
)
# %%
from cartes import Paquet, Tirage, devoiler, en_position, nombre_de

jeu = Paquet.complet("32")
figures = Paquet(carte for carte in jeu if carte.est_figure())
rois = [carte for carte in figures if carte.hauteur_carte().lower() == "roi"]
devoiler(figures, f"L'univers se réduit à {len(figures)} cartes, dont {len(rois)} rois.")
# %%
une_carte = Tirage(jeu, 1)
roi, figure = en_position(1, "roi"), en_position(1, "figure")
devoiler(une_carte.tableau(figure, roi))
# %%
devoiler(une_carte.calcul(roi, sachant=figure))
# %%
devoiler(une_carte.calcul(figure, sachant=roi))
# %%
# Vote : cellule repliée, car elle contient la réponse.
from cartes.widgets import vote

vote(
    "On tire deux cartes parmi 52, sans remise. La première est un as. Quelle chance a la "
    "deuxième d'en être un aussi ?",
    ["3/52", "3/51", "4/52", "4/51"],
    "3/51",
)
# %%
paquet = Paquet.complet("52", graine=1)
retenus = succes = 0
for _ in range(10_000):
    paquet.melanger()
    if paquet[0].hauteur == 1:
        retenus += 1
        if paquet[1].hauteur == 1:
            succes += 1
# %%
devoiler(f"{succes} succès sur {retenus} essais retenus.", titre="Résultat")
# %%
# Cette cellule est repliée, car elle contient la réponse.
as_1, as_2 = en_position(1, "as"), en_position(2, "as")
p = Tirage(paquet, 2).proba(as_2, sachant=as_1)
attendus, marge = retenus * p, 2 * (retenus * p * (1 - p)) ** 0.5
if abs(succes - attendus) <= marge:
    avis = "C'est une fluctuation ordinaire."
else:
    avis = "Un tel écart est rare : changez la graine, pour voir s'il se répète."
devoiler(
    f"On attendait {retenus} × {p}, soit environ {round(attendus)} succès.",
    f"Le hasard s'en écarte d'au plus {round(marge)}, environ 95 fois sur 100.",
    f"On en a obtenu {succes}. {avis}",
    "La précision dépend du nombre d'essais retenus, et non du nombre total.",
)
# %%
# Vote : cellule repliée, car elle contient la réponse.
from cartes.widgets import vote

vote(
    "On tire deux cartes parmi 52, sans remise et sans regarder la première. Quelle chance a "
    "la deuxième d'être un as ?",
    ["3/51", "4/52", "4/51", "On ne peut pas savoir"],
    "4/52",
)
# %%
# Cette cellule est repliée, car elle contient la réponse.
deux_cartes = Tirage(paquet, 2)
un, autre = deux_cartes.proba(as_1 & as_2), deux_cartes.proba(~as_1 & as_2)
devoiler(
    deux_cartes.arbre("as"),
    f"On additionne le premier et le troisième : {un} + {autre} = {un + autre}.",
)
# %%
# Vote : cellule repliée, car elle contient la réponse.
from cartes.widgets import vote

vote(
    "3 % de malades. Le test est positif pour 95 % des malades et 1 % des autres. Un test est"
    " positif : quelle chance la personne a-t-elle d'être saine ?",
    ["Environ 1 %", "Environ 5 %", "Environ 25 %", "Environ 97 %"],
    "Environ 25 %",
)
# %%
from cartes import Arbre, nommer

depistage = Arbre(
    {"malade": 0.03, "sain": 0.97},
    {"malade": {"positif": 0.95, "négatif": 0.05}, "sain": {"positif": 0.01, "négatif": 0.99}},
)
M, T = nommer("M", "malade"), nommer("T", "positif")
devoiler(depistage.arbre(M, T))
# %%
devoiler(depistage.calcul(T))
# %%
devoiler(depistage.calcul(~M, sachant=T, decimales=3))
# %%
def comparer(tirage, a, b):
    p_a, p_b, inter = tirage.proba(a), tirage.proba(b), tirage.proba(a & b)
    return devoiler(
        f"P(A ∩ B) = {inter}",
        f"P(A) × P(B) = {p_a} × {p_b} = {p_a * p_b}",
        "A et B sont indépendants." if inter == p_a * p_b else "A et B ne sont pas indépendants.",
    )


coeur = en_position(1, "cœur")
# %%
# Vote : cellule repliée, car elle contient la réponse.
from cartes.widgets import vote

vote(
    "On tire une carte parmi 52. Comment sont les événements « c'est un roi » et « c'est un "
    "cœur » ?",
    ["Indépendants", "Pas indépendants"],
    "Indépendants",
)
# %%
comparer(Tirage("52", 1), roi, coeur)
# %%
# Vote : cellule repliée, car elle contient la réponse.
from cartes.widgets import vote

vote(
    "On ajoute deux jokers aux 52 cartes, et l'on en tire une. Comment sont « c'est un roi » "
    "et « c'est un cœur » ?",
    ["Indépendants", "Pas indépendants"],
    "Pas indépendants",
)
# %%
comparer(Tirage("54", 1), roi, coeur)
# %%
# Vote : cellule repliée, car elle contient la réponse.
from cartes.widgets import vote

vote(
    "On tire deux cartes parmi 52, sans remise. Comment sont « la première est un as » et « "
    "la deuxième est un as » ?",
    ["Indépendants", "Pas indépendants"],
    "Pas indépendants",
)
# %%
comparer(Tirage("52", 2), as_1, as_2)
# %%
# Vote : cellule repliée, car elle contient la réponse.
from cartes.widgets import vote

vote(
    "On tire deux cartes parmi 52, avec remise. Comment sont « la première est un as » et « "
    "la deuxième est un as » ?",
    ["Indépendants", "Pas indépendants"],
    "Indépendants",
)
# %%
comparer(Tirage("52", 2, remise=True), as_1, as_2)
# %%
# Vote : cellule repliée, car elle contient la réponse.
from cartes.widgets import vote

vote(
    "J'ai deux cartes d'un jeu de 52. Quelle information rend le plus probable que ce soient "
    "deux as ?",
    ["J'ai au moins un as", "J'ai l'as de pique", "C'est pareil"],
    "J'ai l'as de pique",
)
# %%
# Cette cellule est repliée, car elle contient la réponse.
deux_as, un_as = nombre_de("as") == 2, nombre_de("as") >= 1
as_de_pique = nombre_de("as de pique") == 1
devoiler(
    {
        "Sachant « au moins un as »": deux_cartes.proba(deux_as, sachant=un_as),
        "Sachant « l'as de pique »": deux_cartes.proba(deux_as, sachant=as_de_pique),
    }
)
# %%
# Cette cellule est repliée, car elle contient la réponse.
simulation = deux_cartes.simuler(deux_as, 1_000_000, sachant=as_de_pique, graine=1)
devoiler(
    simulation.tracer(),
    "L'écart qui reste vient du hasard : la zone bleue le contient environ 95 fois sur 100.",
)
