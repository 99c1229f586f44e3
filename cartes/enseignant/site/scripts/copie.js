// La copie de l'élève, rangée dans le navigateur à chaque frappe.
//
// Une fiche à laquelle on n'a pas touché n'est pas rangée : elle suit les mises à jour du site.

import { demander, element } from "./barre.js";
import { sansEcrans, texteDe } from "./fichier.js";

const RANGEE = "Enregistré dans ce navigateur, sur cet appareil seulement.";
const PERDUE =
  "Ce navigateur refuse d’enregistrer : cliquez sur « Rendre ma copie » pour garder votre travail.";
const APRES_LA_FRAPPE = 250; // en millisecondes

export class Copie {
  active = true; // faux dès qu'un autre onglet a pris la main
  #ecritures = Promise.resolve(); // elles se suivent, une à une
  #minuterie;

  constructor(panneau, original) {
    const { contents, serverSettings } = jupyterapp.serviceManager;
    this.contexte = panneau.context;
    this.modele = panneau.model;
    this.chemin = panneau.context.path;
    this.original = original;
    this.rangement = contents;
    this.estRangee = this.estCommencee();
    this.onglets = new BroadcastChannel(`cartes ${serverSettings.baseUrl}`);
    this.onglets.onmessage = ({ data }) => this.#ecouterUnOnglet(data);
    this.onglets.postMessage({ ouverte: this.chemin });
    this.#filtrerLesEcritures();
    this.modele.contentChanged.connect(() => {
      clearTimeout(this.#minuterie);
      this.#minuterie = setTimeout(() => this.enregistrer(), APRES_LA_FRAPPE);
    });
    document.addEventListener("visibilitychange", () => {
      if (this.modele.dirty) this.enregistrer();
    });
    this.annoncer({ echec: false });
  }

  get carnet() {
    return this.modele.toJSON();
  }

  estCommencee() {
    return !this.original || texteDe(this.carnet) !== texteDe(this.original);
  }

  annoncer({ echec }) {
    element("rangement").textContent = echec ? PERDUE : RANGEE;
    element("rangement").classList.toggle("echec", echec);
  }

  enregistrer() {
    clearTimeout(this.#minuterie);
    this.estRangee ||= this.estCommencee();
    if (this.estRangee) this.#ecritures = this.#ecritures.then(() => this.#ecrire());
    else this.modele.dirty = false;
    return this.#ecritures;
  }

  async #ecrire() {
    try {
      if (this.active) await this.contexte.save();
      this.annoncer({ echec: false });
    } catch {
      this.annoncer({ echec: true });
    }
  }

  // Celles de Jupyter aussi, après Ctrl + S.
  #filtrerLesEcritures() {
    const ranger = this.rangement.save.bind(this.rangement);
    this.rangement.save = async (nom, fichier) => {
      if (!this.active) throw new Error("Cette page ne tient plus la copie.");
      if (fichier.type !== "notebook") return ranger(nom, fichier);
      return ranger(nom, { ...fichier, content: sansEcrans(fichier.content) });
    };
  }

  async remplacerPar(carnet) {
    clearTimeout(this.#minuterie);
    await this.#ecritures;
    const metadata = { ...carnet.metadata, kernelspec: this.carnet.metadata.kernelspec };
    const content = { ...carnet, metadata };
    await this.rangement.save(this.chemin, { type: "notebook", format: "json", content });
    this.recharger();
  }

  lacher() {
    this.active = false;
    this.modele.dirty = false;
  }

  recharger() {
    this.lacher();
    location.reload();
  }

  // Deux onglets écriraient l'un par-dessus l'autre : le dernier ouvert garde la main.
  async #ecouterUnOnglet({ efface, ouverte }) {
    if (efface) return this.recharger();
    if (ouverte !== this.chemin || !this.active) return;
    this.lacher();
    const texte = "Cette fiche vient d’être ouverte dans un autre onglet, avec votre travail.";
    await demander("Fiche ouverte ailleurs", texte, ["Continuer ici"]);
    this.recharger();
  }
}
