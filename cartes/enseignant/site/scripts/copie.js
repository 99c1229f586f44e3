// La copie de l'élève, rangée dans le navigateur à chaque frappe.
//
// Une fiche à laquelle on n'a pas touché n'est pas rangée : elle suit les mises à jour du site.

import { demander, element } from "./barre.js";
import { cheminDeLaFiche, sansEcrans, texteDe } from "./fichier.js";

const RANGEE = "Enregistré dans ce navigateur, sur cet appareil seulement.";
const FRAGILE = "Enregistré dans ce navigateur, qui peut l’effacer : en partant, téléchargez votre copie.";
const PERDUE =
  "Ce navigateur n’enregistre pas votre travail : téléchargez-le avec « Rendre ma copie ».";
const APRES_LA_FRAPPE = 250; // en millisecondes

export class Copie {
  active = true; // faux dès qu'un autre onglet a pris la main
  #ecritures = Promise.resolve(); // elles se suivent, une à une
  #minuterie;
  #ranger;
  #durable; // une fois qu'on le lui a demandé : vrai si le navigateur promet de ne rien effacer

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
      if (document.hidden) this.enregistrer(); // même sans frappe : le navigateur a pu tout effacer
    });
    addEventListener("beforeunload", (depart) => {
      const enPeril = element("rangement").classList.contains("echec");
      if (this.active && enPeril && this.estCommencee()) depart.preventDefault();
    });
    this.#disque().then(
      () => this.annoncer({ echec: false }),
      () => this.annoncer({ echec: true }),
    );
  }

  get carnet() {
    return this.modele.toJSON();
  }

  estCommencee() {
    return !this.original || texteDe(this.carnet) !== texteDe(this.original);
  }

  annoncer({ echec }) {
    const succes = this.#durable ? RANGEE : FRAGILE;
    element("rangement").textContent = echec ? PERDUE : succes;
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
    if (this.active) await this.contexte.save().catch(() => this.annoncer({ echec: true }));
    if (this.#durable !== undefined) return;
    this.#durable = false;
    navigator.storage?.persist().then((promis) => (this.#durable = promis), console.warn);
  }

  // Échoue si JupyterLite s'est rabattu sur la mémoire de la page.
  async #disque() {
    const disque = await this.rangement._defaultDrive.storage;
    await disque.ready();
    if (disque.driver() !== "asyncStorage") throw new Error("Ce navigateur ne garde rien.");
    return disque;
  }

  // Ce que le navigateur garde de cette fiche, toutes versions confondues, par chemin.
  async travaux() {
    const travaux = new Map();
    const disque = await this.#disque().catch(() => null);
    await disque?.iterate(({ content }, chemin) => {
      if (cheminDeLaFiche(chemin) === this.chemin || chemin === this.chemin) travaux.set(chemin, content);
    });
    return travaux;
  }

  async rangerSous(chemin, content) {
    clearTimeout(this.#minuterie);
    await this.#ecritures;
    await this.#ranger(chemin, { type: "notebook", format: "json", content });
  }

  // Puis la fiche se rouvre, vierge.
  async effacer(chemins) {
    this.lacher();
    await this.#ecritures;
    for (const chemin of chemins) await this.rangement._defaultDrive.forgetPath(chemin);
    this.onglets.postMessage({ effaces: chemins });
    this.#rouvrirLaFiche();
  }

  #rouvrirLaFiche() {
    this.lacher();
    location.replace(`?${new URLSearchParams({ path: cheminDeLaFiche(this.chemin) })}`);
  }

  // Celles de Jupyter aussi, après Ctrl + S. Il dirait un échec par une fenêtre, à chaque frappe.
  #filtrerLesEcritures() {
    const ranger = this.rangement.save.bind(this.rangement);
    this.#ranger = async (nom, fichier) => {
      if (!this.active) throw new Error("Cette page ne tient plus la copie.");
      await this.#disque();
      if (fichier.type !== "notebook") return ranger(nom, fichier);
      return ranger(nom, { ...fichier, content: sansEcrans(fichier.content) });
    };
    this.rangement.save = async (nom, fichier) => {
      const description = await this.#ranger(nom, fichier).catch(() => null);
      this.annoncer({ echec: !description });
      return description ?? this.contexte.contentsModel;
    };
  }

  async remplacerPar(carnet) {
    const metadata = { ...carnet.metadata, kernelspec: this.carnet.metadata.kernelspec };
    try {
      await this.rangerSous(this.chemin, { ...carnet, metadata });
      this.recharger();
    } catch {
      this.modele.fromJSON({ ...carnet, metadata }); // elle ne survivrait pas à un rechargement
    }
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
  async #ecouterUnOnglet({ effaces, ouverte }) {
    if (effaces?.includes(this.chemin)) return this.#rouvrirLaFiche();
    if (ouverte !== this.chemin || !this.active) return;
    this.lacher();
    const texte = "Cette fiche vient d’être ouverte dans un autre onglet, avec votre travail.";
    await demander("Fiche ouverte ailleurs", texte, ["Continuer ici"]);
    this.recharger();
  }
}
