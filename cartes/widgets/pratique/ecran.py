"""On choisit un thème, puis ses problèmes se suivent, un à la fois."""

from cartes.affichage.francais import accorder, choisir, enumerer
from cartes.affichage.html import Html, Morceaux, balise, prose
from cartes.affichage.page import paragraphe
from cartes.problemes.estimation import Estimation, estimer
from cartes.problemes.resolution import Resolution
from cartes.problemes.revision import Revision, Theme, themes_a_travailler, titre_de
from cartes.widgets.champs import Texte
from cartes.widgets.ecran import Ecran
from cartes.widgets.elements import bloc, bouton, drapeau, fragment
from cartes.widgets.pratique.retour import allure, encart, verdicts
from cartes.widgets.pratique.saisie import clavier, disposer
from cartes.widgets.pratique.simulation import montrer_la_simulation

PASTILLES = {True: ("juste", "✔"), False: ("faux", "↻"), None: ("", "")}
UNIQUE = {"data_unique": ""}  # un double clic ne presse pas le bouton qui prend sa place
REGLE = (
    "Les nombres changent à chaque fois, et un problème manqué revient un peu plus tard. "
    "Votre progression reste dans ce navigateur."
)


class Entrainement(Ecran):
    cle = "cartes.entrainement"

    def __init__(self, theme: str | None = None) -> None:
        super().__init__()
        self.themes = themes_a_travailler()
        if theme is not None:
            nom = choisir(theme, self.themes, "Le thème")
            self.themes = {nom: self.themes[nom]}
        self.revision = Revision()
        self.resolution: Resolution | None = None  # aucune, tant que l'on choisit un thème
        self.precedentes: dict[str, Resolution] = {}  # par problème
        self.saisies: list[Texte] = []
        self.estimation: Estimation | None = None
        self.a_simuler = False
        self.a_confirmer = False
        self.en_vue = ("entete", 0)  # la partie que l'on doit voir, et depuis quel geste

    def restaurer(self, reglages: str) -> None:
        self.revision = Revision.lire(reglages)
        self.reglages = reglages

    def _montrer(self, partie: str) -> None:
        self.en_vue = (partie, self.gestes)

    def commencer(self, theme: str) -> None:
        problemes = {probleme.nom: probleme for probleme in self.themes[theme].problemes}
        nom = self.revision.suivant(list(problemes))
        self.resolution = Resolution(problemes[nom], self.precedentes.get(nom))
        self.precedentes[nom] = self.resolution
        cases = self.resolution.sujet.cases
        self.saisies = [self.suivre(Texte(f"case_{case.lettre}", "")) for case in cases]
        self.estimation = None
        self.a_simuler = self.a_confirmer = False
        self._montrer("entete")

    def quitter(self) -> None:
        self.resolution = None
        self._montrer("entete")

    def verifier(self) -> None:
        assert self.resolution
        self.resolution.repondre([champ.saisie for champ in self.saisies])
        self.estimation = None
        self.a_simuler = bool(self.resolution.erreurs)
        self._noter(self.resolution)
        self._montrer("verdict")

    def simuler(self) -> None:
        """Après une pause, pour que le verdict n'attende pas."""
        assert self.resolution
        self.a_simuler = False
        erreur = self.resolution.erreurs[0]
        self.estimation = estimer(erreur.case, erreur.nombre)

    def aider(self) -> None:
        assert self.resolution
        self.resolution.aider()
        self._montrer("indices")

    def corriger(self) -> None:
        assert self.resolution
        self.resolution.corriger()
        self._noter(self.resolution)
        self._montrer("corrige")

    def _noter(self, resolution: Resolution) -> None:
        if resolution.manquee or resolution.juste:
            self.revision.noter(resolution.probleme.nom, not resolution.manquee)
            self.reglages = self.revision.ecrire()

    def hesiter(self) -> None:
        self.a_confirmer = not self.a_confirmer

    def effacer(self) -> None:
        for theme in self.themes.values():
            for probleme in theme.problemes:
                self.revision.oublier(probleme.nom)
        self.reglages = self.revision.ecrire()
        self.a_confirmer = False

    def apercu(self) -> Html:
        titres = enumerer(f"« {theme.titre} »" for theme in self.themes.values())
        return paragraphe(
            f"Entraînement à faire sur un écran, en exécutant cette cellule : {titres}."
        )

    def dessiner(self) -> Morceaux:
        if self.resolution is None:
            yield bloc("pratique", self._accueil(), data_neuf="accueil")
        else:
            yield bloc("pratique", self._probleme(self.resolution), data_neuf=id(self.resolution))

    def _partie(self, nom: str, *contenu: Html | Morceaux, **attributs: object) -> Html:
        partie, geste = self.en_vue
        return bloc(nom, contenu, data_en_vue=geste if partie == nom else None, **attributs)

    def _pastilles(self, theme: Theme) -> Html:
        resultats = [self.revision.resultats.get(probleme.nom) for probleme in theme.problemes]
        reussis = accorder(resultats.count(True), "problème réussi", "problèmes réussis")
        bilan = f"{reussis} sur {len(resultats)}, et {resultats.count(False)} à revoir"
        pastilles = (fragment(*PASTILLES[resultat]) for resultat in resultats)
        return fragment("pastilles", pastilles, role="img", aria_label=bilan, title=bilan)

    def _accueil(self) -> Morceaux:
        consigne = (
            "Choisissez un thème" if len(self.themes) > 1 else "Ouvrez ce thème pour commencer"
        )
        yield self._partie("entete", bloc("annonce", consigne))
        for nom, theme in self.themes.items():
            contenu = [fragment("titre", prose(theme.titre)), self._pastilles(theme)]
            action = self.lier(self.commencer, nom) | UNIQUE
            yield balise("button", contenu, classe="theme", data_theme=nom, **action)
        yield self.avis()
        yield bloc("discret", prose(f"✔ réussi du premier coup ; ↻ à revoir. {REGLE}"))
        if self.a_confirmer:
            garder = bouton("Non, la garder", self.lier(self.hesiter))
            effacer = bouton("Oui, l'effacer", self.lier(self.effacer) | UNIQUE)
            yield bloc("titre", prose("Effacer votre progression ?"))
            yield bloc("actions", garder, effacer)
        else:
            yield bloc("ligne", bouton("Effacer ma progression", self.lier(self.hesiter)))

    def _probleme(self, resolution: Resolution) -> Morceaux:
        theme = self.themes[resolution.probleme.theme]
        retour = bouton("← Thèmes", self.lier(self.quitter))
        yield self._partie("entete", retour, self._pastilles(theme))
        question = bloc("pile", self._question(resolution))
        yield bloc("colonnes", question, bloc("pile", self._suite(resolution)))

    def _champs_de_reponse(self, resolution: Resolution) -> list[Html]:
        allures = {reponse.case.lettre: allure(reponse) for reponse in resolution.reponses}
        champs = []
        for case, saisie in zip(resolution.sujet.cases, self.saisies):
            champ = saisie.dessiner(
                "" if case.lettre else "Votre réponse : un nombre, ou un calcul",
                aria_label=case.titre if case.lettre else None,
                data_entree="verifier",
                inputmode="decimal",
                autocomplete="off",
                readonly=drapeau(resolution.finie),
            )
            champs.append(bloc(f"champ {allures.get(case.lettre, '')}", champ))
        return champs

    def _question(self, resolution: Resolution) -> Morceaux:
        probleme, sujet = resolution.probleme, resolution.sujet
        yield bloc("annonce", prose(titre_de(probleme.fonction, probleme.nom)))
        yield bloc("enonce", prose(sujet.enonce))
        yield bloc("decor", sujet.decor())
        yield disposer(sujet, self._champs_de_reponse(resolution))
        if not resolution.finie:
            yield clavier()
            yield bouton("Vérifier", self.lier(self.verifier), fort=True)

    def _suite(self, resolution: Resolution) -> Morceaux:
        yield self._partie("verdict", verdicts(resolution), role="status")
        indices = enumerate(resolution.indices, start=1)
        yield self._partie("indices", (encart("indice", f"Indice {k}", un) for k, un in indices))
        if self.a_simuler:
            pause = self.lier(self.simuler)
            yield bloc(
                "simulation", "Simulation…", data_pause=300, data_geste=self.en_vue[1], **pause
            )
        elif self.estimation:
            yield bloc("simulation", montrer_la_simulation(self.estimation, resolution.erreurs[0]))
        if resolution.corrigee:
            yield self._partie("corrige", bloc("titre", "Corrigé"), resolution.sujet.corrige().html)
        if resolution.finie and resolution.manquee:
            yield bloc("discret", "Ce problème reviendra, avec d'autres nombres.")
        yield self.avis()
        yield bloc("actions", self._actions_permises(resolution))

    def _actions_permises(self, resolution: Resolution) -> Morceaux:
        if not resolution.finie and len(resolution.indices) < len(resolution.probleme.indices):
            yield bouton("Un indice", self.lier(self.aider) | UNIQUE)
        if not resolution.corrigee:
            a_cherche = resolution.manquee or resolution.juste
            texte = "Voir le corrigé" if a_cherche else "Je ne sais pas"
            yield bouton(texte, self.lier(self.corriger) | UNIQUE)
        if resolution.finie:
            suivant = self.lier(self.commencer, resolution.probleme.theme) | UNIQUE
            yield bouton("Problème suivant", suivant, touche=" ", fort=True)
