"""Le seul lien entre les écrans et Jupyter."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from traitlets import Unicode

from cartes.affichage.page import A_EXECUTER
from cartes.widgets.ecran import Ecran, Vue, feuille_de_style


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
        self.on_msg(lambda _, geste, __: self._montrer(ecran.recevoir(geste)))

    def _montrer(self, vue: Vue) -> None:
        for nom, valeur in asdict(vue).items():
            self.set_trait(nom, valeur)

    def __repr__(self) -> str:
        return A_EXECUTER

    def _repr_mimebundle_(self, **options: Any) -> Any:
        donnees, metadonnees = super()._repr_mimebundle_(**options) or ({}, {})
        if apercu := self.ecran.apercu():
            donnees["text/html"] = str(apercu)
        return donnees | {"text/plain": repr(self)}, metadonnees
