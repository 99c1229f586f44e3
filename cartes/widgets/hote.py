"""Le seul lien entre les écrans et Jupyter."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from traitlets import Unicode

from cartes.affichage.page import A_EXECUTER
from cartes.widgets.ecran import Ecran, feuille_de_style


class Hote(AnyWidget):
    """Un widget qui montre un écran, et lui transmet les gestes."""

    _esm = Path(__file__).with_name("ecran.js").read_text(encoding="utf-8")
    _css = feuille_de_style()
    html = Unicode().tag(sync=True)
    reserve = Unicode().tag(sync=True)
    cle = Unicode().tag(sync=True)
    reglages = Unicode().tag(sync=True)

    def __init__(self, ecran: Ecran) -> None:
        super().__init__(**asdict(ecran.vue()))
        self.ecran = ecran
        self.on_msg(self._transmettre)

    def _transmettre(self, _: object, geste: Any, __: object) -> None:
        for nom, valeur in asdict(self.ecran.recevoir(geste)).items():
            self.set_trait(nom, valeur)

    def __repr__(self) -> str:
        return A_EXECUTER

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """Un widget meurt avec son noyau : le carnet garde à sa place un texte, ou un aperçu."""
        donnees, metadonnees = super()._repr_mimebundle_(**options) or ({}, {})
        apercu = self.ecran.apercu()
        if apercu:
            donnees["text/html"] = str(apercu)
        return donnees | {"text/plain": A_EXECUTER}, metadonnees
