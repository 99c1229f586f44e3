// Les boutons d'une fiche : rendre sa copie, en reprendre une, effacer son travail.

import { demander, element } from "./barre.js";
import {
  SIGNATURE,
  eleveDe,
  ficheDe,
  lireLeFichier,
  telecharger,
  texteDe,
  titreDe,
} from "./fichier.js";

const TEMPS_DE_TELECHARGER = 700; // en millisecondes, avant de quitter la page

// Renvoie faux si l'élève renonce.
async function faireSigner(copie) {
  if (eleveDe(copie.carnet)) return true;
  const question = "Quels sont vos prénom et nom ?";
  const choix = await demander("Rendre ma copie", question, ["Continuer", "Annuler"], true);
  if (choix !== "Continuer") return false;
  const nom = element("question").querySelector("input").value.replace(/["\\]/g, "").trim();
  const carnet = copie.modele.sharedModel;
  const cellule =
    carnet.cells.find(({ cell_type, source }) => cell_type === "code" && SIGNATURE.test(source)) ??
    carnet.insertCell(0, { cell_type: "code", source: 'eleve = ""' });
  cellule.source = cellule.source.replace(SIGNATURE, (_, debut) => `${debut}"${nom}"`);
  return true;
}

async function rendre(copie) {
  if (!(await faireSigner(copie))) return;
  const fichier = telecharger(copie.carnet, copie.chemin);
  demander(
    "Votre copie est téléchargée",
    `Le fichier « ${fichier} » est dans vos téléchargements. Rien n’a été envoyé : déposez-le là ` +
      "où votre professeur l’attend. Sur un autre appareil, « Reprendre » le rouvrira.",
  );
}

// Propose de télécharger ce qui va être perdu. Renvoie vrai si l'on peut continuer.
async function mettreALAbri(titre, explication, verbe, carnets) {
  const prudent = `Télécharger, puis ${verbe.toLowerCase()}`;
  const direct = `${verbe} sans télécharger`;
  const choix = await demander(titre, explication, [prudent, direct, "Annuler"]);
  if (choix !== prudent) return choix === direct;
  for (const [chemin, carnet] of carnets) {
    telecharger(carnet, chemin);
    await new Promise((suite) => setTimeout(suite, TEMPS_DE_TELECHARGER));
  }
  return true;
}

async function reprendre(copie, fichier) {
  const carnet = await lireLeFichier(fichier);
  const actuel = copie.carnet;
  if (!carnet) {
    return demander(
      "Ce fichier n’est pas une copie",
      `« ${fichier.name} » n’est pas un carnet lisible. ` +
        "Choisissez le fichier .ipynb donné par « Rendre ma copie ».",
    );
  }
  if (ficheDe(carnet) && ficheDe(actuel) && ficheDe(carnet) !== ficheDe(actuel)) {
    return demander(
      "Ce n’est pas la bonne fiche",
      `« ${fichier.name} » est une copie de la fiche « ${ficheDe(carnet)} ». ` +
        "Ouvrez celle-ci depuis l’accueil, puis recommencez.",
    );
  }
  if (copie.estCommencee() && texteDe(actuel) !== texteDe(carnet)) {
    const explication = `« ${fichier.name} » va remplacer le travail qui est à l’écran.`;
    const enJeu = [[copie.chemin, actuel]];
    if (!(await mettreALAbri("Reprendre une copie", explication, "Remplacer", enJeu))) return;
  }
  await copie.remplacerPar(carnet);
}

async function effacer(copie) {
  await copie.enregistrer();
  const travaux = await copie.travaux();
  if (copie.estCommencee()) travaux.set(copie.chemin, copie.carnet);
  if (!travaux.size) {
    return demander("Rien à effacer", "Ce navigateur ne garde aucun travail pour cette fiche.");
  }
  const anciens = travaux.size > 1 ? ", avec votre ancien travail sur ses versions précédentes" : "";
  const explication =
    `Ce que vous avez écrit dans « ${titreDe(copie.chemin)} » sera effacé pour de bon${anciens}. ` +
    "Les autres fiches ne changent pas.";
  if (await mettreALAbri("Effacer mon travail", explication, "Effacer", travaux)) {
    await copie.effacer([...travaux.keys()]);
  }
}

export function brancherLesBoutons(copie) {
  const actions = { rendre, effacer, reprendre: () => element("fichier").click() };
  for (const [nom, action] of Object.entries(actions)) {
    element(nom).onclick = () => action(copie);
    element(nom).disabled = false;
  }
  element("fichier").addEventListener("change", async ({ target }) => {
    const [fichier] = target.files;
    if (fichier) await reprendre(copie, fichier).catch(() => copie.annoncer({ echec: true }));
    target.value = "";
  });
}
