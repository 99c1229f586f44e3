// Une fiche dans JupyterLite : attend que le carnet soit ouvert, puis s'y branche.

import { aviser } from "./barre.js";
import { accompagner } from "./carnet.js";
import { tenirLaCopie } from "./copie.js";
import { suivreLeNoyau } from "./execution.js";

const RACINE = new URL("..", import.meta.url);
const chemin = new URLSearchParams(location.search).get("path") ?? "";
const coder = (nom) => nom.split("/").map(encodeURIComponent).join("/");
// Après une mise à jour du site, le cache du navigateur servirait encore l'ancienne fiche.
const relire = (adresse) => fetch(new URL(coder(adresse), RACINE), { cache: "no-cache" });

async function attendre(condition) {
  const lent = setTimeout(aviser, 60_000, "La fiche tarde à venir : vérifiez votre connexion, puis rechargez la page.");
  while (!condition()) await new Promise((suite) => setTimeout(suite, 50));
  clearTimeout(lent);
}

try {
  const listes = ["jupyter/api/contents/all.json", `jupyter/files/${chemin}`].map(relire);
  const fiche = (await (await relire("python/fiches.json")).json())[chemin];
  const original = fiche && (await (await listes[1]).json());
  await attendre(() => window.jupyterapp?.shell?.currentWidget?.context);
  const panneau = jupyterapp.shell.currentWidget;
  accompagner(jupyterapp);
  await panneau.context.ready;
  const adresse = (nom) => new URL(coder(fiche.adresse + nom), RACINE).href;
  suivreLeNoyau(panneau, Object.fromEntries((fiche?.annexes ?? []).map((nom) => [nom, adresse(nom)])));
  tenirLaCopie(panneau, original);
} catch (erreur) {
  console.error(erreur);
  aviser("La fiche n’a pas pu s’ouvrir. Vérifiez votre connexion, puis rechargez la page.");
}
