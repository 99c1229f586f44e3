"""On choisit un thème, puis ses problèmes se suivent, un à la fois."""

from cartes.affichage.francais import accorder, choisir, enumerer
from cartes.affichage.html import Html, Morceaux, balise, prose
from cartes.affichage.page import paragraphe
from cartes.problemes.estimation import Estimation, estimer
from cartes.problemes.revision import Revision, Theme, themes_a_travailler, titre_de
from cartes.problemes.tentative import Tentative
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
        self.tentative: Tentative | None = None  # aucune, tant que l'on choisit un thème
        self.precedentes: dict[str, Tentative] = {}  # par problème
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
        self.tentative = Tentative(problemes[nom], self.precedentes.get(nom))
        self.precedentes[nom] = self.tentative
        cases = self.tentative.sujet.cases
        self.saisies = [self.suivre(Texte(f"case_{case.lettre}", "")) for case in cases]
        self.estimation = None
        self.a_simuler = self.a_confirmer = False
        self._montrer("entete")

    def quitter(self) -> None:
        self.tentative = None
        self._montrer("entete")

    def verifier(self) -> None:
        assert self.tentative
        self.tentative.repondre([champ.saisie for champ in self.saisies])
        self.estimation = None
        self.a_simuler = bool(self.tentative.erreurs)
        self._noter(self.tentative)
        self._montrer("verdict")

    def simuler(self) -> None:
        """Après une pause, pour que le verdict n'attende pas."""
        assert self.tentative
        self.a_simuler = False
        erreur = self.tentative.erreurs[0]
        self.estimation = estimer(erreur.case, erreur.nombre)

    def aider(self) -> None:
        assert self.tentative
        self.tentative.aider()
        self._montrer("indices")

    def corriger(self) -> None:
        assert self.tentative
        self.tentative.corriger()
        self._noter(self.tentative)
        self._montrer("corrige")

    def _noter(self, tentative: Tentative) -> None:
        if tentative.manquee or tentative.juste:
            self.revision.noter(tentative.probleme.nom, not tentative.manquee)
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
        if self.tentative is None:
            yield bloc("pratique", self._accueil(), data_neuf="accueil")
        else:
            yield bloc("pratique", self._probleme(self.tentative), data_neuf=id(self.tentative))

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

    def _probleme(self, tentative: Tentative) -> Morceaux:
        theme = self.themes[tentative.probleme.theme]
        retour = bouton("← Thèmes", self.lier(self.quitter))
        yield self._partie("entete", retour, self._pastilles(theme))
        question = bloc("pile", self._question(tentative))
        yield bloc("colonnes", question, bloc("pile", self._suite(tentative)))

    def _champs_de_reponse(self, tentative: Tentative) -> list[Html]:
        allures = {reponse.case.lettre: allure(reponse) for reponse in tentative.reponses}
        champs = []
        for case, saisie in zip(tentative.sujet.cases, self.saisies):
            champ = saisie.dessiner(
                "" if case.lettre else "Votre réponse : un nombre, ou un calcul",
                aria_label=case.titre if case.lettre else None,
                data_entree="verifier",
                inputmode="decimal",
                autocomplete="off",
                readonly=drapeau(tentative.finie),
            )
            champs.append(bloc(f"champ {allures.get(case.lettre, '')}", champ))
        return champs

    def _question(self, tentative: Tentative) -> Morceaux:
        probleme, sujet = tentative.probleme, tentative.sujet
        yield bloc("annonce", prose(titre_de(probleme.fonction, probleme.nom)))
        yield bloc("enonce", prose(sujet.enonce))
        yield bloc("decor", sujet.decor())
        yield disposer(sujet, self._champs_de_reponse(tentative))
        if not tentative.finie:
            yield clavier()
            yield bouton("Vérifier", self.lier(self.verifier), fort=True)

    def _suite(self, tentative: Tentative) -> Morceaux:
        yield self._partie("verdict", verdicts(tentative), role="status")
        indices = enumerate(tentative.indices, start=1)
        yield self._partie("indices", (encart("indice", f"Indice {k}", un) for k, un in indices))
        if self.a_simuler:
            pause = self.lier(self.simuler)
            yield bloc(
                "simulation", "Simulation…", data_pause=300, data_geste=self.en_vue[1], **pause
            )
        elif self.estimation:
            yield bloc("simulation", montrer_la_simulation(self.estimation, tentative.erreurs[0]))
        if tentative.corrigee:
            yield self._partie("corrige", bloc("titre", "Corrigé"), tentative.sujet.corrige().html)
        if tentative.finie and tentative.manquee:
            yield bloc("discret", "Ce problème reviendra, avec d'autres nombres.")
        yield self.avis()
        yield bloc("actions", self._actions_permises(tentative))

    def _actions_permises(self, tentative: Tentative) -> Morceaux:
        if not tentative.finie and len(tentative.indices) < len(tentative.probleme.indices):
            yield bouton("Un indice", self.lier(self.aider) | UNIQUE)
        if not tentative.corrigee:
            a_cherche = tentative.manquee or tentative.juste
            texte = "Voir le corrigé" if a_cherche else "Je ne sais pas"
            yield bouton(texte, self.lier(self.corriger) | UNIQUE)
        if tentative.finie:
            suivant = self.lier(self.commencer, tentative.probleme.theme) | UNIQUE
            yield bouton("Problème suivant", suivant, touche=" ", fort=True)
