"""Les tableaux à double entrée."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from cartes.affichage.calcul import composer
from cartes.affichage.francais import ecrire_valeur
from cartes.affichage.page import Affichage, grille
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.evenements import Evenement, Nomme, en_evenement
from cartes.probabilites.experience import Experience
from cartes.probabilites.logique import evaluer
from cartes.probabilites.moteur.exact import proba_de, repartir
from cartes.probabilites.question import Question, Traduction
from cartes.probabilites.redaction.lettres import sens_des_lettres

COTE_MAXI = 24


def est_fait_de_couples(experience: Experience) -> bool:
    return all(isinstance(objet, tuple) and len(objet) == 2 for objet in experience.objets)


def tableau_des_couples(experience: Experience, ecriture: Ecriture) -> Affichage:
    """Une ligne par premier mot, une colonne par second mot."""

    def avec(rang: int, mot: object) -> Evenement:
        objets = [objet for objet in experience.objets if objet[rang] == mot]
        return Nomme(ecrire_valeur(mot), en_evenement(objets))

    lignes, colonnes = [
        [avec(rang, mot) for mot in dict.fromkeys(mots)]
        for rang, mots in enumerate(zip(*experience.objets))
    ]
    return tableau_avec_totaux(experience, lignes, colonnes, ecriture, en_effectifs=True)


def couvre_tout(experience: Experience, mots: Any) -> bool:
    return isinstance(mots, list) and proba_de(experience, en_evenement(mots)) == 1


def tableau_croise(experience: Experience, a: Any, b: Any, ecriture: Ecriture) -> Affichage:
    """Une liste qui couvre tous les cas donne une ligne par mot ; un événement, A et Ā."""
    cotes = []
    for cote in (a, b):
        if couvre_tout(experience, cote):
            cotes.append(list(map(en_evenement, cote)))
        else:
            cotes.append([en_evenement(cote), ~en_evenement(cote)])
    en_effectifs = couvre_tout(experience, a) or couvre_tout(experience, b)
    table = tableau_avec_totaux(experience, cotes[0], cotes[1], ecriture, en_effectifs)
    return composer([table, " ".join(sens_des_lettres(experience, *cotes[0], *cotes[1]))])


def tableau_avec_totaux(
    experience: Experience,
    lignes: Sequence[Evenement],
    colonnes: Sequence[Evenement],
    ecriture: Ecriture,
    en_effectifs: bool,
) -> Affichage:
    """Avec les totaux. Pour un seul objet tiré, on garde leur nombre, ou on ne fait que compter."""
    if max(len(lignes), len(colonnes)) > COTE_MAXI:
        raise ValueError(f"Un tableau a au plus {COTE_MAXI} lignes et {COTE_MAXI} colonnes.")
    evenements = [*lignes, *colonnes]
    poids = repartir(experience, *evenements)
    total = experience.issues() if experience.nombre == 1 else None

    def case(*rangs: int) -> str:
        retenus = sum(n for reponses, n in poids.items() if all(reponses[k] for k in rangs))
        proba = Fraction(retenus, poids.total())
        if total is None or ecriture.decimales is not None:
            return ecriture.seul(proba)
        return f"{proba * total}" if en_effectifs else f"{proba * total}/{total}"

    titres = [evenement.dire(experience).texte for evenement in evenements]
    rangs = range(len(lignes), len(evenements))
    table = [["", *titres[len(lignes) :], "total"]]
    for i in range(len(lignes)):
        table.append([titres[i], *(case(i, j) for j in rangs), case(i)])
    table.append(["total", *map(case, rangs), case()])
    return grille(table)


def tableau_des_issues(experience: Experience, question: Question) -> Affichage:
    """Une ligne par issue du premier tirage, une colonne par issue du second."""
    if experience.nombre != 2 or len(experience.objets) > COTE_MAXI:
        raise ValueError(
            f"Un tableau à double entrée demande deux tirages, parmi {COTE_MAXI} objets au plus. "
            "Pour croiser deux événements, écrivez tableau(a, b)."
        )
    traduction = Traduction(experience)
    expression = question.traduire(traduction)
    probas = probas_des_couples(experience)

    def case(*tires: int) -> str:
        if tires not in probas:
            return "–"
        valeur = evaluer(
            expression, [mesure.relever(tires) for mesure in traduction.mesures], tires
        )
        if isinstance(valeur, bool):
            return "✔" if valeur else ""
        return ecrire_valeur(valeur)

    noms = [ecrire_valeur(objet) for objet in experience.objets]
    seconds = sorted({second for _, second in probas})
    lignes = [["", *(noms[second] for second in seconds)]]
    for premier in experience.loterie(()):
        lignes.append([noms[premier], *(case(premier, second) for second in seconds)])
    chances = "sont" if len(set(probas.values())) == 1 else "ne sont pas"
    texte = question.dire(experience).texte
    legende = f"Chaque case donne {question.definir(experience)}."
    if any("✔" in ligne for ligne in lignes):
        legende = f"Les cases cochées réalisent « {texte} »."
    return composer(
        [grille(lignes), f"{legende} Les {len(probas)} issues {chances} équiprobables."]
    )


def probas_des_couples(experience: Experience) -> dict[tuple[int, ...], Fraction]:
    """À un facteur près, le même pour tous."""
    probas: dict[tuple[int, ...], Fraction] = {}
    for premier, n in experience.loterie(()).items():
        if experience.est_fini([premier]):
            raise ValueError("Certains chemins s'arrêtent au premier tirage : demandez l'arbre.")
        suite = experience.loterie([premier])
        for second, m in suite.items():
            probas[premier, second] = Fraction(n * m, sum(suite.values()))
    return probas
