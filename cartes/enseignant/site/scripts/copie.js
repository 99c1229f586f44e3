// La copie de l'élève : enregistrée à chaque frappe, rendue, reprise ou effacée.

import { demander, element } from "./barre.js";

const ECRAN = "application/vnd.jupyter.widget-view+json";
const NOYAU_DU_KIT = { name: "python3", display_name: "Python 3 (ipykernel)", language: "python" };
const NOM = /^(eleve\s*=\s*)(["'])(.*?)\2/m;
const RANGEE = "Enregistré dans ce navigateur, sur cet appareil seulement.";
const PERDUE = "Ce navigateur refuse d’enregistrer : cliquez sur « Rendre ma copie » pour garder votre travail.";

const texte = (source) => [source].flat().join("");
const code = (carnet) => carnet.cells.map((cellule) => texte(cellule.source)).join("\n");
const ficheDe = (carnet) => carnet.metadata?.cartes?.fiche;
const eleveDe = (carnet) => code(carnet).match(NOM)?.[3].replace(/^[.…\s]+$/, "").trim();

// Un écran ne survit pas à son noyau : enregistré, il se rouvrirait sur « Loading widget… ».
function sansEcrans(carnet) {
  for (const sortie of carnet.cells.flatMap((cellule) => cellule.outputs ?? [])) delete sortie.data?.[ECRAN];
  return carnet;
}

function telecharger(carnet, chemin) {
  const copie = { ...sansEcrans(carnet), metadata: { ...carnet.metadata, kernelspec: NOYAU_DU_KIT } };
  const morceaux = [chemin.split("/").at(-1).replace(/\.ipynb$/, ""), eleveDe(carnet)];
  const download = `${morceaux.filter(Boolean).join(" - ").replace(/[\\/:*?"<>|]/g, " ")}.ipynb`;
  const fichier = new Blob([JSON.stringify(copie, null, 1)], { type: "application/x-ipynb+json" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(fichier), download }).click();
  return download;
}

export function tenirLaCopie({ context: document_, model: modele }, original) {
  const { contents: rangement, serverSettings } = jupyterapp.serviceManager;
  const chemin = document_.path;
  const onglets = new BroadcastChannel(`cartes ${serverSettings.baseUrl}`);
  const commencee = () => !original || code(modele.toJSON()) !== code(original);
  let file = Promise.resolve();
  let minuterie;
  let active = true;

  function annoncer(echec) {
    element("rangement").textContent = echec ? PERDUE : RANGEE;
    element("rangement").classList.toggle("echec", echec);
  }

  // Une fiche à laquelle on n'a pas touché n'est pas rangée : elle suivra les mises à jour du site.
  let rangee = commencee();
  function enregistrer() {
    clearTimeout(minuterie);
    rangee ||= commencee();
    if (!rangee) modele.dirty = false;
    else file = file.then(() => active && document_.save()).then(() => annoncer(false), () => annoncer(true));
    return file;
  }

  const ranger = rangement.save.bind(rangement);
  rangement.save = async (nom, fichier) => {
    if (!active) throw new Error("Cette page ne tient plus la copie.");
    return ranger(nom, fichier.type === "notebook" ? { ...fichier, content: sansEcrans(fichier.content) } : fichier);
  };

  function recharger() {
    active = modele.dirty = false;
    location.reload();
  }

  async function rendre() {
    const cellule = [...modele.cells].find((c) => c.type === "code" && NOM.test(c.sharedModel.source));
    if (cellule && !eleveDe(modele.toJSON())) {
      const choix = await demander("Rendre ma copie", "Quels sont vos prénom et nom ?", ["Continuer", "Annuler"], true);
      if (choix !== "Continuer") return;
      const nom = element("question").querySelector("input").value.replace(/["\\]/g, "").trim();
      cellule.sharedModel.source = cellule.sharedModel.source.replace(NOM, (_, debut) => `${debut}"${nom}"`);
    }
    const fichier = telecharger(modele.toJSON(), chemin);
    demander(
      "Votre copie est téléchargée",
      `Le fichier « ${fichier} » est dans vos téléchargements. Rien n’a été envoyé : déposez-le là où votre ` +
        "professeur l’attend. Sur un autre appareil, « Reprendre » le rouvrira.",
    );
  }

  // Renvoie vrai si l'on peut continuer.
  async function mettreALAbri(titre, explication, verbe, copies) {
    const [prudent, direct] = [`Télécharger, puis ${verbe.toLowerCase()}`, `${verbe} sans télécharger`];
    const choix = await demander(titre, explication, [prudent, direct, "Annuler"]);
    for (const [nom, carnet] of choix === prudent ? copies : []) {
      telecharger(carnet, nom);
      await new Promise((suite) => setTimeout(suite, 700)); // avant de quitter la page
    }
    return [prudent, direct].includes(choix);
  }

  async function reprendre(fichier) {
    const carnet = await fichier.text().then(JSON.parse).catch(() => null);
    const lisible = (cellule) => cellule?.cell_type && cellule.source !== undefined;
    if (carnet?.nbformat !== 4 || !carnet.cells?.every?.(lisible)) {
      return demander("Ce fichier n’est pas une copie", `« ${fichier.name} » n’est pas un carnet lisible. Choisissez le fichier .ipynb donné par « Rendre ma copie ».`);
    }
    const actuel = modele.toJSON();
    if (ficheDe(carnet) && ficheDe(actuel) && ficheDe(carnet) !== ficheDe(actuel)) {
      return demander("Ce n’est pas la bonne fiche", `« ${fichier.name} » est une copie de la fiche « ${ficheDe(carnet)} ». Ouvrez celle-ci depuis l’accueil, puis recommencez.`);
    }
    const explication = `« ${fichier.name} » va remplacer le travail qui est à l’écran.`;
    const enJeu = commencee() && code(actuel) !== code(carnet);
    if (enJeu && !(await mettreALAbri("Reprendre une copie", explication, "Remplacer", [[chemin, actuel]]))) return;
    clearTimeout(minuterie);
    await file;
    const metadata = { ...carnet.metadata, kernelspec: actuel.metadata.kernelspec };
    await rangement.save(chemin, { type: "notebook", format: "json", content: { ...carnet, metadata } });
    recharger();
  }

  async function effacer() {
    await enregistrer();
    const tiroir = await rangement._defaultDrive.storage;
    const copies = [];
    await tiroir.iterate(({ type, content }, nom) => void (type === "notebook" && copies.push([nom, content])));
    const noms = copies.map(([nom]) => `« ${nom.replace(/\.ipynb$/, "")} »`).join(", ");
    if (!copies.length) return demander("Rien à effacer", "Ce navigateur ne garde aucun travail pour ce site.");
    const explication = `Le travail gardé dans ce navigateur sera effacé pour de bon : ${noms}. La personne suivante trouvera des fiches vierges.`;
    if (!(await mettreALAbri("Effacer mon travail", explication, "Effacer", copies))) return;
    active = false;
    onglets.postMessage({ efface: true });
    await rangement._defaultDrive.clearStorage();
    recharger();
  }

  // Deux onglets écriraient l'un par-dessus l'autre : le dernier ouvert garde la main.
  onglets.onmessage = async ({ data }) => {
    if (data.efface) return recharger();
    if (data.ouverte !== chemin || !active) return;
    active = modele.dirty = false;
    await demander("Fiche ouverte ailleurs", "Cette fiche vient d’être ouverte dans un autre onglet, avec votre travail.", ["Continuer ici"]);
    recharger();
  };
  onglets.postMessage({ ouverte: chemin });

  modele.contentChanged.connect(() => {
    clearTimeout(minuterie);
    minuterie = setTimeout(enregistrer, 250);
  });
  document.addEventListener("visibilitychange", () => modele.dirty && enregistrer());
  element("fichier").addEventListener("change", async ({ target }) => {
    if (target.files[0]) await reprendre(target.files[0]).catch(() => annoncer(true));
    target.value = "";
  });
  for (const [nom, action] of Object.entries({ rendre, effacer, reprendre: () => element("fichier").click() })) {
    Object.assign(element(nom), { onclick: action, disabled: false });
  }
  annoncer(false);
}
