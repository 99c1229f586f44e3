"""Les tableaux à double entrée."""

from fractions import Fraction
from itertools import product

from cartes.affichage.francais import ecrire_valeur, majuscule
from cartes.affichage.page import Affichage, grille, paragraphe
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.evenements import Evenement
from cartes.probabilites.experience import Experience
from cartes.probabilites.logique import evaluer
from cartes.probabilites.moteur.exact import repartir
from cartes.probabilites.question import Question, Traduction
from cartes.probabilites.redaction.calcul import sens_des_lettres

COTE_MAXI = 24


def sous_titrer(table: Affichage, texte: str) -> Affichage:
    if not texte:
        return table
    return Affichage(f"{table}\n{texte}", table.html, paragraphe(texte))


def tableau_croise(
    experience: Experience, a: Evenement, b: Evenement, ecriture: Ecriture
) -> Affichage:
    """Les lignes A, Ā et total, croisées avec les colonnes B, B̄ et total."""
    poids = repartir(experience, a, b)

    def entrees(evenement: Evenement) -> list[tuple[str, list[bool]]]:
        return [
            (evenement.dire(experience).texte, [True]),
            (evenement.dire(experience, nie=True).texte, [False]),
            ("total", [True, False]),
        ]

    def case(ligne: list[bool], colonne: list[bool]) -> str:
        """Pour un seul objet tiré, on garde leur nombre au dénominateur."""
        proba = Fraction(sum(poids[cas] for cas in product(ligne, colonne)), poids.total())
        if experience.nombre == 1 and ecriture.decimales is None:
            total = experience.issues()
            if total:
                return f"{proba * total}/{total}"
        return ecriture.seul(proba)

    titres, colonnes = zip(*entrees(b))
    lignes = [[nom, *(case(ligne, colonne) for colonne in colonnes)] for nom, ligne in entrees(a)]
    table = grille([["", *titres], *lignes])
    return sous_titrer(table, " ".join(sens_des_lettres(experience, a, b)))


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
    titre = f"{majuscule(question.dire(experience).texte)}, pour chacune des {len(probas)} issues"
    if len(set(probas.values())) == 1:
        return sous_titrer(grille(lignes), f"{titre} équiprobables.")
    return sous_titrer(grille(lignes), f"{titre}, qui ne sont pas équiprobables.")


def probas_des_couples(experience: Experience) -> dict[tuple[int, ...], Fraction]:
    """À un facteur près, le même pour tous."""
    probas: dict[tuple[int, ...], Fraction] = {}
    for premier, n in experience.loterie(()).items():
        suite = experience.loterie([premier])
        for second, m in suite.items():
            probas[premier, second] = Fraction(n * m, sum(suite.values()))
    return probas
