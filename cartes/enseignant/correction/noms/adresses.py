"""Ce qui, dans son chemin, distingue un fichier de ceux des autres élèves."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from cartes.enseignant.correction.copie import Piece
from cartes.enseignant.correction.noms.chemins import sans_les_marques


class Adresses:
    """Les chemins d'une classe. Parmi les `rendus`, les `travaux` répondent à la fiche."""

    def __init__(self, rendus: Sequence[Piece], travaux: Sequence[Piece], fiche: str) -> None:
        self.fiche = fiche
        dossiers = [set(self._morceaux(piece)[:-1]) for piece in rendus]
        self.communs = set.intersection(*dossiers) if dossiers else set()
        self.communs |= self._fin_commune(travaux)

    def _morceaux(self, piece: Piece) -> list[str]:
        """Un par dossier, puis celui du fichier. Certains sont vides."""
        noms = [*piece.chemin.parent.parts, "" if piece.est_un_dossier else piece.chemin.stem]
        return [sans_les_marques(nom, (self.fiche, piece.fiche)) for nom in noms]

    def _fin_commune(self, travaux: Sequence[Piece]) -> set[str]:
        """Si tous finissent de même, comme par « TP 3/mon devoir », c'est le nom du devoir."""
        chemins = {tuple(filter(None, self._morceaux(piece))) for piece in travaux}
        fin: set[str] = set()
        while len(chemins) > 1 and all(len(chemin) > 1 for chemin in chemins):
            derniers = {chemin[-1] for chemin in chemins}
            if len(derniers) > 1:
                break
            fin |= derniers
            chemins = {chemin[:-1] for chemin in chemins}
        return fin

    def entiere(self, piece: Piece) -> tuple[str, ...]:
        """Son chemin, sans les marques des logiciels ni le nom de la fiche."""
        return tuple(filter(None, self._morceaux(piece)))

    def propre(self, piece: Piece) -> tuple[str, ...]:
        """Ce qu'il en reste, sans ce que tous ont en commun."""
        return tuple(morceau for morceau in self.entiere(piece) if morceau not in self.communs)

    def dossier_personnel(self, piece: Piece) -> PurePosixPath | None:
        """Le dossier qui seul donne son nom au fichier ; à défaut, son dossier de travail."""
        morceaux = self._morceaux(piece)
        chemin = piece.chemin
        rangs = [rang for rang, m in enumerate(morceaux) if m and m not in self.communs]
        if rangs and rangs[-1] < len(morceaux) - 1:
            return PurePosixPath(*chemin.parts[: rangs[-1] + 1])
        return chemin.parent.parent if chemin.parent.name == "exercises" else None
