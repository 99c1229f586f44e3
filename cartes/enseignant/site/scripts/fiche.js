// Une fiche dans JupyterLite : attend que le carnet soit ouvert, puis s'y branche.

import { aviser } from "./barre.js";
import { brancherLesBoutons } from "./boutons.js";
import { accompagner } from "./carnet.js";
import { Copie } from "./copie.js";
import { suivreLeNoyau } from "./execution.js";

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

try {
  relire("jupyter/api/contents/all.json");
  const fichier = relire(`jupyter/files/${chemin}`);
  const fiches = await (await relire("python/fiches.json")).json();
  const fiche = fiches[chemin];
  const original = fiche && (await (await fichier).json());
  await attendre(() => window.jupyterapp?.shell?.currentWidget?.context);
  const panneau = jupyterapp.shell.currentWidget;
  accompagner(jupyterapp);
  await panneau.context.ready;
  const adresse = (nom) => new URL(coder(fiche.adresse + nom), RACINE).href;
  const annexes = (fiche?.annexes ?? []).map((nom) => [nom, adresse(nom)]);
  suivreLeNoyau(panneau, Object.fromEntries(annexes));
  brancherLesBoutons(new Copie(panneau, original));
} catch (erreur) {
  console.error(erreur);
  aviser("La fiche n’a pas pu s’ouvrir. Vérifiez votre connexion, puis rechargez la page.");
}
