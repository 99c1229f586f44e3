"""Ce que se transmettent les étapes de la correction."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from cartes.verification.verdict import NON_FAIT, Resultat


@dataclass(frozen=True)
class Cellule:
    source: str
    numero: int = 0  # parmi les cellules de code ; 0 pour un fichier .py
    compteur: int | None = None  # son [n], si le carnet l'a gardé
    erreur: str = ""  # celle que montre sa sortie enregistrée
    reussies: tuple[str, ...] = ()  # les questions que cette sortie dit réussies

    @property
    def interrompue(self) -> bool:
        return "KeyboardInterrupt" in self.erreur

    @property
    def lieu(self) -> str:
        return f"dans la cellule de code n° {self.numero}" if self.numero else "dans le programme"


@dataclass(eq=False)
class Piece:
    """Un fichier rendu. S'il n'a pas de cellules, `defaut` dit pourquoi."""

    chemin: PurePosixPath
    octets: bytes = b""
    defaut: str = ""
    cellules: list[Cellule] = field(default_factory=list)
    texte: str = ""  # les autres cellules : une réponse a pu y glisser
    signature: str = ""  # le nom écrit dans le carnet
    fiche: str = ""
    commencee: bool = False  # vrai si une question de cette fiche a reçu une réponse
    annexe: bool = False  # vrai si ce fichier ne fait qu'en accompagner un autre
    emploie: dict[str, "Piece"] = field(default_factory=dict)  # ce qu'il importe ou ouvre, par nom

    @property
    def est_une_fiche(self) -> bool:
        return bool(self.fiche) and not self.annexe

    @property
    def code(self) -> str:
        return "\n".join(cellule.source for cellule in self.cellules)


@dataclass(frozen=True)
class Travail:
    """Ce qu'il faut pour corriger un fichier, et ceux qui doivent être à côté de lui."""

    cellules: list[Cellule]
    chemin: PurePosixPath
    voisins: dict[PurePosixPath, bytes]


@dataclass(frozen=True)
class Limites:
    """En secondes, puis en octets."""

    etape: int = 30
    etape_suspecte: int = 3  # dans une cellule que l'élève a interrompue, ou n'a jamais lancée
    copie: int = 180
    memoire: int = 2_000_000_000
    fichier: int = 50_000_000


@dataclass(frozen=True)
class Verdict:
    resultat: Resultat
    cellule: Cellule = Cellule("")
    lignes: range = range(0)  # celles de la réponse, dans sa cellule
    donnee: Cellule = Cellule("")  # celle qui l'a vérifiée


@dataclass
class Correction:
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    remarques: list[str] = field(default_factory=list)

    def etat(self, nom: str) -> str:
        return self.verdicts[nom].resultat.etat if nom in self.verdicts else NON_FAIT

    @property
    def total(self) -> int:
        return sum(verdict.resultat.reussi for verdict in self.verdicts.values())


@dataclass
class Copie:
    """Tout ce qu'un élève a rendu, puis ce qu'en dit la correction."""

    eleve: str
    pieces: list[Piece]
    identifiant: str = ""  # celui de Moodle
    doutes: list[str] = field(default_factory=list)  # pour le professeur seul
    fichier: PurePosixPath = PurePosixPath()  # celui qui compte
    correction: Correction = field(default_factory=Correction)

    @property
    def remarques(self) -> list[str]:
        return [*self.doutes, *self.correction.remarques]
