"""Compter dans une urne quand la question parle d'objets identiques, ou tous différents.

L'idée : on fait comme si la ressemblance n'avait jamais lieu, ce qui donne une question ordinaire.
Puis on corrige les réponses des seuls tirages où elle a lieu, qui se comptent bien :

- des objets identiques sortent tous d'une même *classe*, qui est une urne plus petite ;
- des objets différents sortent chacun d'une classe différente.

Les classes que le reste de la question ne distingue pas forment une *famille*, traitée en une fois.
Pour 5 cartes de hauteurs différentes parmi 32, il y a une seule famille, de 8 classes de 4 cartes :
C(8, 5) × 4⁵ mains.

L'invariant : tous les poids comptent des tirages comme le fait `nombre_de_tirages`.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from math import factorial

from cartes.probabilites.experience import DansUneUrne
from cartes.probabilites.logique import (
    Expression,
    Mesure,
    Mesures,
    Poids,
    Ressemblance,
    Test,
    feuilles,
    relier,
    remplacer,
)
from cartes.probabilites.moteur.compteur import Compteur, Etats, Reponses, Reste, aucun_etat
from cartes.probabilites.moteur.denombrement import (
    Contenu,
    compter_dans_l_urne,
    nombre_de_tirages,
    places_citees,
)
from cartes.probabilites.moteur.groupes import Apports, apports_des_objets
from cartes.probabilites.moteur.limites import Budget

AILLEURS = -1  # toute place dont la question ne parle pas
EXAMENS_PAR_URNE = 12
PRIX_D_UN_LOT = 40  # en opérations, sans celles de ses états


def compter_par_classes(
    urne: DansUneUrne, questions: Reste, mesures: Mesures, budget: Budget | None = None
) -> Reponses:
    """Chaque appel se débarrasse d'une ressemblance. Tous partagent le même budget."""
    total = nombre_de_tirages(urne, urne.taille, len(places_citees(mesures)))
    budget = budget or Budget(total)
    if not any(True for question in questions for _ in feuilles(question)):
        return Counter({questions: total})
    budget.examiner(EXAMENS_PAR_URNE + len(urne.objets) // 10, len(mesures))
    ressemblances = {m: k for k, m in enumerate(mesures) if isinstance(m, Ressemblance)}
    if not ressemblances:
        poids = compter_dans_l_urne(urne, questions, mesures, budget)
        echelle = total // poids.total()
        return Counter({reponses: n * echelle for reponses, n in poids.items()})
    # D'abord les objets identiques, puis les classes les moins nombreuses.
    choisie = min(ressemblances, key=lambda m: (not m.identiques, max(m.poids)))
    numero = ressemblances[choisie]
    autres = effacer(mesures, numero)
    sans = supposer(questions, numero, False)
    avec = supposer(questions, numero, True)
    poids = compter_par_classes(urne, sans, autres, budget)
    compter = compter_les_identiques if choisie.identiques else compter_les_differents
    for reponses, n in compter(urne, choisie.poids, sans + avec, autres, budget).items():
        poids[reponses[: len(sans)]] -= n
        poids[reponses[len(sans) :]] += n
    return +poids


def supposer(questions: Reste, numero: int, reponse: Expression) -> Reste:
    return tuple([remplacer(question, Test(numero, 1, 1), reponse) for question in questions])


def effacer(mesures: Mesures, numero: int) -> list[Mesure]:
    """Une mesure nulle prend sa place, pour que les autres gardent leurs numéros."""
    nulle = Mesure((0,) * len(mesures[numero].poids))
    return [*mesures[:numero], nulle, *mesures[numero + 1 :]]


def familles(urne: DansUneUrne, classes: Poids, mesures: Mesures) -> Counter[Contenu]:
    """Le nombre de classes qui ont chaque contenu."""
    contenus: defaultdict[int, dict[Apports, int]] = defaultdict(dict)
    for classe, apports, effectif in zip(
        classes, apports_des_objets(urne, mesures), urne.effectifs
    ):
        if effectif:
            contenus[classe][apports] = contenus[classe].get(apports, 0) + effectif
    return Counter([tuple(sorted(contenu.items())) for contenu in contenus.values()])


def compter_les_identiques(
    urne: DansUneUrne, classes: Poids, questions: Reste, mesures: Mesures, budget: Budget
) -> Reponses:
    poids: Reponses = Counter()
    for contenu, nombre in familles(urne, classes, mesures).items():
        apports, effectifs = zip(*contenu)
        if urne.remise or sum(effectifs) >= urne.nombre:
            budget.examiner(1, len(mesures))
            budget.payer(PRIX_D_UN_LOT + 10 * budget.prix_d_un_produit)
            classe = replace(urne, objets=apports, effectifs=effectifs)
            siennes = [replace(m, poids=colonne) for m, colonne in zip(mesures, zip(*apports))]
            for reponses, n in compter_par_classes(classe, questions, siennes, budget).items():
                poids[reponses] += nombre * n
    return poids


def compter_les_differents(
    urne: DansUneUrne, classes: Poids, questions: Reste, mesures: Mesures, budget: Budget
) -> Reponses:
    """La suite d'un état dit combien il a de vides : à chaque place citée, puis ailleurs."""
    questions, mesures = sans_ressemblance(classes, questions, mesures, budget)
    citees = places_citees(mesures)
    libres = urne.nombre - len(citees)
    compteur = Compteur(questions, mesures, urne.nombre, 1, budget)
    etats = aucun_etat()
    etats[0, (*[1] * len(citees), libres)][0] = 1
    a_servir = familles(urne, classes, mesures)
    classes_restantes = a_servir.total()
    if classes_restantes < urne.nombre:
        return Counter()
    for contenu, nombre in a_servir.items():
        classes_restantes -= nombre
        ajouts = [ajouts_a_la_place(compteur, contenu, place) for place in [*citees, AILLEURS]]
        etats = servir_une_famille(compteur, etats, ajouts, nombre, classes_restantes)
    compteur.verser(etats, compteur.examen([0] * len(mesures)), aucun_etat())
    ordres = factorial(libres) if urne.remise else 1
    return Counter({reponses: n * ordres for reponses, n in compteur.reponses.items()})


def sans_ressemblance(
    classes: Poids, questions: Reste, mesures: Mesures, budget: Budget
) -> tuple[Reste, Mesures]:
    """Un second « tous différents » découle du premier, ou se dit « au plus un par classe »."""
    for numero, mesure in enumerate(mesures):
        if not isinstance(mesure, Ressemblance):
            continue
        mesures = effacer(mesures, numero)
        siennes = set(mesure.poids)
        tests = []
        if len(set(zip(classes, mesure.poids))) > len(siennes):
            budget.examiner(len(classes), len(siennes))
            for classe in siennes:
                tests.append(Test(len(mesures), 0, 1))
                mesures.append(Mesure(tuple([int(un == classe) for un in mesure.poids])))
        questions = supposer(questions, numero, relier("et", tests))
    return questions, mesures


Ajouts = list[tuple[int, int]]  # pour chaque groupe d'une classe, son code et sa taille


def ajouts_a_la_place(compteur: Compteur, contenu: Contenu, place: int) -> Ajouts:
    comptees = [mesure.porte_sur(place) for mesure in compteur.mesures]
    return [
        (compteur.coder([a * c for a, c in zip(apports, comptees)], 0), taille)
        for apports, taille in contenu
    ]


def servir_une_famille(
    compteur: Compteur, etats: Etats, ajouts: list[Ajouts], classes: int, restantes: int
) -> Etats:
    """On y prend k classes, de C(classes, k) façons. Les `restantes` devront finir le tirage."""
    servis = aucun_etat()
    k = 0
    while etats:
        for (reste, vides), lot in etats.items():
            if sum(vides) <= restantes:
                for code, poids in lot.items():
                    servis[reste, vides][code] += poids
        compteur.loger(servis)
        if k == classes:
            break
        etats = prendre_une_classe(compteur, etats, ajouts)
        for lot in etats.values():
            for code in lot:
                lot[code] = lot[code] * (classes - k) // (k + 1)
        k += 1
    return servis


def prendre_une_classe(compteur: Compteur, etats: Etats, ajouts: list[Ajouts]) -> Etats:
    """L'un de ses objets vient remplir l'un des vides."""
    budget = compteur.budget
    arrivees = aucun_etat()
    for (reste, vides), lot in etats.items():
        for rang, groupes in enumerate(ajouts):
            if not vides[rang]:
                continue
            budget.payer(PRIX_D_UN_LOT + 6 * len(lot) * len(groupes) * budget.prix_d_une_somme)
            suivant = arrivees[reste, (*vides[:rang], vides[rang] - 1, *vides[rang + 1 :])]
            for ajout, taille in groupes:
                for code, poids in lot.items():
                    suivant[code + ajout] += poids * taille
    compteur.loger(arrivees)
    return arrivees
