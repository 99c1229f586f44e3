// Une fiche dans JupyterLite : attend que le carnet soit ouvert, puis s'y branche.

import { aviser } from "./barre.js";
import { brancherLesBoutons } from "./boutons.js";
import { accompagner } from "./carnet.js";
import { Copie } from "./copie.js";
import { suivreLeNoyau } from "./execution.js";
import { cheminDeLaFiche } from "./fichier.js";
import { annoncerLesVersions } from "./versions.js";

const RACINE = new URL("..", import.meta.url);
const RETARD = "La fiche tarde à venir : vérifiez votre connexion, puis rechargez la page.";
const chemin = new URLSearchParams(location.search).get("path") ?? "";
const coder = (nom) => nom.split("/").map(encodeURIComponent).join("/");
// Après une mise à jour du site, le cache du navigateur servirait encore l'ancienne fiche.
const relire = (adresse) => fetch(new URL(coder(adresse), RACINE), { cache: "no-cache" });

async function attendre(condition) {
  const lent = setTimeout(aviser, 60_000, RETARD);
  while (!condition()) await new Promise((suite) => setTimeout(suite, 50));
  clearTimeout(lent);
}

async function lireLaFiche() {
  relire("jupyter/api/contents/all.json");
  const fiches = await (await relire("python/fiches.json")).json();
  return fiches[cheminDeLaFiche(chemin)];
}

const description = lireLaFiche();
const adresseDe = (fiche, nom) => new URL(coder(fiche.adresse + nom), RACINE).href;

// Jupyter cherche une image parmi ses fichiers, où il n'y a pas de dossier au-dessus du carnet.
function fournirLesImages({ serviceManager: { contents } }) {
  const chercher = contents.getDownloadUrl.bind(contents);
  const pourJupyter = (nom) => decodeURIComponent(new URL(coder(nom), "file:///").pathname.slice(1));
  contents.getDownloadUrl = async (demande) => {
    const fiche = await description;
    const nom = Object.keys(fiche?.images ?? {}).find((nom) => pourJupyter(nom) === demande);
    return nom ? adresseDe(fiche, fiche.images[nom]) : chercher(demande);
  };
}

Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(application) {
    Object.defineProperty(window, "jupyterapp", { value: application });
    fournirLesImages(application);
  },
});

try {
  const fiche = await description;
  const estAncienne = chemin !== cheminDeLaFiche(chemin);
  const original = fiche && !estAncienne && (await (await relire(`jupyter/files/${chemin}`)).json());
  await attendre(() => window.jupyterapp?.shell?.currentWidget?.context);
  const panneau = jupyterapp.shell.currentWidget;
  accompagner(jupyterapp);
  await panneau.context.ready;
  const annexes = (fiche?.annexes ?? []).map((nom) => [nom, adresseDe(fiche, nom)]);
  suivreLeNoyau(panneau, Object.fromEntries(annexes));
  const copie = new Copie(panneau, original);
  brancherLesBoutons(copie);
  await annoncerLesVersions(copie);
} catch (erreur) {
  console.error(erreur);
  aviser("La fiche n’a pas pu s’ouvrir. Vérifiez votre connexion, puis rechargez la page.");
}
