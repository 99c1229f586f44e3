// Quand l'enseignant publie de nouveau une fiche commencée, l'élève choisit, et garde les deux.

import { demander, element } from "./barre.js";
import { ancienChemin, cheminDeLaFiche } from "./fichier.js";

const versionDe = (carnet) => carnet.metadata?.cartes?.version;
const adresseDe = (chemin) => `?${new URLSearchParams({ path: chemin })}`;

function annoncer(texte, ...commandes) {
  element("versions").append(texte, ...commandes);
  element("versions").hidden = false;
}

function lienVers(chemin, textContent) {
  return Object.assign(document.createElement("a"), { href: adresseDe(chemin), textContent });
}

async function passerALaNouvelle(copie, anciennes) {
  const texte =
    "Vous aurez une fiche vierge. Votre travail reste dans ce navigateur : un lien, en haut de la " +
    "page, vous y ramène pour recopier vos réponses.";
  if ((await demander("Nouvelle version", texte, ["Ouvrir", "Annuler"])) !== "Ouvrir") return;
  let numero = 1;
  while (anciennes.includes(ancienChemin(copie.chemin, numero))) numero += 1;
  try {
    await copie.rangerSous(ancienChemin(copie.chemin, numero), copie.carnet);
  } catch {
    return copie.annoncer({ echec: true });
  }
  await copie.effacer([copie.chemin]);
}

export async function annoncerLesVersions(copie) {
  const actuelle = cheminDeLaFiche(copie.chemin);
  if (copie.chemin !== actuelle) {
    return annoncer("Ceci est votre ancien travail. ", lienVers(actuelle, "Revenir à la fiche"));
  }
  const anciennes = [...(await copie.travaux()).keys()].filter((chemin) => chemin !== actuelle);
  if (copie.original && versionDe(copie.carnet) !== versionDe(copie.original)) {
    const bouton = Object.assign(document.createElement("button"), {
      textContent: "Ouvrir la nouvelle version",
      onclick: () => passerALaNouvelle(copie, anciennes),
    });
    annoncer("Cette fiche a été publiée de nouveau depuis que vous l’avez commencée. ", bouton);
  }
  for (const [rang, chemin] of anciennes.entries()) {
    annoncer(" ", lienVers(chemin, `Mon ancien travail${rang ? ` (${rang + 1})` : ""}`));
  }
}
