"""Ce que se transmettent les étapes de la correction."""

from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from cartes.affichage.html import Html
from cartes.carnet.modele import Cellule
from cartes.verification.verdict import NON_FAIT, Resultat

DOSSIER_VIDE = "(vide)"  # le nom de la pièce qui tient lieu d'un dossier sans rien à corriger
# Ce qu'un élève rend parfois à la place d'un carnet.
DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".html", ".zip", ".rar", ".7z")
IMAGES = (".png", ".jpg", ".jpeg", ".heic", ".webp")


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
    def extension(self) -> str:
        return self.chemin.suffix.lower()

    @property
    def est_un_dossier(self) -> bool:
        return self.chemin.name == DOSSIER_VIDE

    @property
    def est_un_carnet(self) -> bool:
        return ".ipynb" in self.chemin.name.lower()

    @property
    def est_un_carnet_abime(self) -> bool:
        return self.est_un_carnet and not self.cellules and not self.texte

    @property
    def est_un_rendu(self) -> bool:
        """Vrai si ce peut être tout ce qu'un élève a rendu."""
        document = self.extension in (".py", *DOCUMENTS, *IMAGES)
        code = self.est_un_carnet or bool(self.cellules)
        return not self.annexe and (code or document or self.est_un_dossier)

    @property
    def code(self) -> str:
        return "\n".join(cellule.source for cellule in self.cellules)


@dataclass(frozen=True)
class Travail:
    """Ce qu'il faut pour corriger un fichier, et ceux qui doivent être à côté de lui."""

    cellules: list[Cellule]
    chemin: PurePosixPath
    voisins: dict[PurePosixPath, bytes]
    titulaire: str = ""  # comme dans `Copie`
    graines_d_autrui: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Limites:
    """En secondes, puis en octets."""

    etape: int = 30
    etape_suspecte: int = 3  # dans une cellule que l'élève a interrompue, ou n'a jamais lancée
    copie: int = 180
    memoire: int = 2_000_000_000
    fichier: int = 50_000_000


@dataclass(frozen=True)
class Consignes:
    """Ce qui vaut pour toute la classe."""

    fiche: str
    module: Path | None  # le fichier où l'enseignant déclare ses exercices
    limites: Limites


@dataclass(frozen=True)
class Verdict:
    resultat: Resultat
    cellule: Cellule = Cellule()
    lignes: range = range(0)  # celles de la réponse, dans sa cellule
    donnee: Cellule = Cellule()  # celle qui l'a vérifiée
    enonce: Html | None = None  # celui d'un problème


@dataclass
class Correction:
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    remarques: list[str] = field(default_factory=list)
    graine: str = ""  # le nom dont ses problèmes ont pris les nombres

    def etat(self, nom: str) -> str:
        return self.verdicts[nom].resultat.etat if nom in self.verdicts else NON_FAIT

    @property
    def total(self) -> int:
        return sum(verdict.resultat.reussi for verdict in self.verdicts.values())


@dataclass(eq=False)
class Copie:
    """Tout ce qu'un élève a rendu, puis ce qu'en dit la correction."""

    eleve: str
    pieces: list[Piece]
    identifiant: str = ""  # celui de Moodle
    doutes: list[str] = field(default_factory=list)  # pour le professeur seul
    morceaux: tuple[str, ...] = ()  # ce qui, dans son chemin, la distingue des autres
    dans_la_liste: bool = False
    titulaire: str = ""  # son auteur d'après la plateforme, son chemin ou la liste, s'ils le disent
    graines_d_autrui: set[str] = field(default_factory=set)  # celles qu'elle ne peut pas prendre
    retenue: Piece | None = None  # celle qui compte
    textes: list[str] = field(default_factory=list)  # ce qu'il a écrit hors du code
    correction: Correction = field(default_factory=Correction)

    @property
    def signature(self) -> str:
        """Le nom tapé dans sa fiche."""
        return next((p.signature for p in self.pieces if p.signature and not p.annexe), "")

    @property
    def lieu(self) -> str:
        """Le chemin de son premier fichier."""
        return str(self.pieces[0].chemin).removesuffix(DOSSIER_VIDE) if self.pieces else ""

    @property
    def fichier(self) -> str:
        return str(self.retenue.chemin) if self.retenue else ""

    @property
    def remarques(self) -> list[str]:
        return [*self.doutes, *self.correction.remarques]
