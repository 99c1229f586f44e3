// Un carnet sous sa forme de fichier : le lire, et le donner à télécharger.

const ECRAN = "application/vnd.jupyter.widget-view+json";
const NOYAU_DU_KIT = { name: "python3", display_name: "Python 3 (ipykernel)", language: "python" };
const INTERDITS_DANS_UN_NOM = /[\\/:*?"<>|]/g;
export const SIGNATURE = /^(eleve\s*=\s*)(["'])(.*?)\2/m;

// Dans un fichier, une source est un texte ou une liste de lignes.
export function texteDe(carnet) {
  return carnet.cells.map((cellule) => [cellule.source].flat().join("")).join("\n");
}

export function ficheDe(carnet) {
  return carnet.metadata?.cartes?.fiche;
}

export function eleveDe(carnet) {
  const nom = texteDe(carnet).match(SIGNATURE)?.[3] ?? "";
  return nom.replace(/^[.…\s]+$/, "").trim();
}

// Le travail fait sur une version précédente d'une fiche est rangé à côté d'elle.
export const ancienChemin = (chemin, numero) => chemin.replace(/ipynb$/, `ancien-${numero}.ipynb`);
export const cheminDeLaFiche = (chemin) => chemin.replace(/ancien-\d+\.ipynb$/, "ipynb");

export function titreDe(chemin) {
  return cheminDeLaFiche(chemin)
    .split("/")
    .at(-1)
    .replace(/\.ipynb$/, "");
}

// Un écran ne survit pas à son noyau : enregistré, il se rouvrirait sur « Loading widget… ».
export function sansEcrans(carnet) {
  for (const cellule of carnet.cells) {
    for (const sortie of cellule.outputs ?? []) delete sortie.data?.[ECRAN];
  }
  return carnet;
}

// Renvoie null si ce n'est pas un carnet.
export async function lireLeFichier(fichier) {
  const carnet = await fichier
    .text()
    .then(JSON.parse)
    .catch(() => null);
  const lisible = (cellule) => cellule?.cell_type && cellule.source !== undefined;
  return carnet?.nbformat === 4 && carnet.cells?.every?.(lisible) ? carnet : null;
}

// Renvoie le nom du fichier.
export function telecharger(carnet, chemin) {
  const metadata = { ...carnet.metadata, kernelspec: NOYAU_DU_KIT };
  const contenu = JSON.stringify({ ...sansEcrans(carnet), metadata }, null, 1);
  const nom = [titreDe(chemin), eleveDe(carnet)].filter(Boolean).join(" - ");
  const lien = document.createElement("a");
  lien.href = URL.createObjectURL(new Blob([contenu], { type: "application/x-ipynb+json" }));
  lien.download = `${nom.replace(INTERDITS_DANS_UN_NOM, " ")}.ipynb`;
  lien.click();
  return lien.download;
}
