// Adapte le carnet à qui n'a jamais vu Jupyter, dans le JupyterLab du kit comme sur le site :
// aucune touche seule n'abîme une cellule, et ce qu'une cellule vient d'afficher reste en vue.

const DEPLACEMENTS = ["ArrowUp", "ArrowDown", "Enter", "Escape", "Tab"];
const EXECUTIONS = ["notebook:run-cell", "notebook:run-cell-and-select-next", "runmenu:run"];
const EN_SERIE = /^(notebook|runmenu):.*run-all/;
const POUR_ECRIRE = "Pour écrire dans une cellule, cliquez d’abord à l’endroit voulu.";
const MARGE = 8; // en pixels
const AFFICHAGE = 5000; // en millisecondes : le temps qu'une sortie peut mettre à prendre sa taille

function creerLeRappel() {
  const rappel = document.createElement("div");
  rappel.role = "status";
  rappel.style.cssText = `position: fixed; inset: auto 0 3em; z-index: 1000; width: fit-content;
    margin: auto; padding: .7em 1.2em; border-radius: .5em; font: 16px Arial, sans-serif;
    color: #000; background: #ffd97a; box-shadow: 0 .2em 1em #0006; pointer-events: none`;
  let minuterie;
  return (texte) => {
    rappel.textContent = texte;
    document.body.append(rappel);
    clearTimeout(minuterie);
    minuterie = setTimeout(() => rappel.remove(), 3000);
  };
}

// Hors d'un éditeur, Jupyter lit chaque lettre comme un ordre : « r » rend la cellule brute, « x »
// la coupe. Il ignore les touches reçues par un élément qui porte data-lm-suppress-shortcuts.
function desarmer(evenement, rappeler) {
  const { target, key, ctrlKey, metaKey, altKey } = evenement;
  if (!target.closest(".jp-Notebook")) return;
  if (target.closest(".cm-editor, .cartes")) return; // ils trient leurs touches eux-mêmes
  const seule = !ctrlKey && !metaKey && !altKey && !DEPLACEMENTS.includes(key);
  target.toggleAttribute("data-lm-suppress-shortcuts", seule);
  if (seule && key.length === 1 && target.matches(".jp-Cell")) {
    evenement.preventDefault(); // une espace ferait défiler la page
    rappeler(POUR_ECRIRE);
  }
}

// Montre la sortie en entier, et au-dessus d'elle autant de code que possible.
function cadrer(cellule) {
  const fenetre = cellule.closest(".jp-WindowedPanel-outer");
  const sortie = cellule.querySelector(".jp-OutputArea").getBoundingClientRect();
  if (!fenetre || !sortie.height) return;
  const vue = fenetre.getBoundingClientRect();
  const jusquAuCode = cellule.getBoundingClientRect().top - vue.top - MARGE;
  const jusquAuBas = sortie.bottom - Math.min(vue.bottom, innerHeight) + MARGE;
  const jusquAuHaut = sortie.top - vue.top - MARGE;
  fenetre.scrollTop += Math.min(jusquAuHaut, Math.max(jusquAuBas, Math.min(jusquAuCode, 0)));
}

// Jupyter file vers la cellule suivante, puis la sortie se dessine : on la suit jusqu'à l'`arret`.
function suivre(cellule, arret) {
  function montrer() {
    if (arret.aborted) return;
    cellule.querySelector(".cartes")?.focus({ preventScroll: true });
    cadrer(cellule);
  }
  const tailles = new ResizeObserver(() => requestAnimationFrame(montrer));
  tailles.observe(cellule);
  setTimeout(() => tailles.disconnect(), AFFICHAGE);
}

// « Exécuter toutes les cellules » s'arrête à la première erreur, qui est souvent hors de l'écran.
async function montrerLErreur(carnet, arret) {
  const enErreur = ({ model }) =>
    model.outputs?.toJSON().some((sortie) => sortie.output_type === "error");
  const cellule = carnet?.widgets?.find(enErreur);
  if (!cellule || arret.aborted) return;
  carnet.activeCellIndex = carnet.widgets.indexOf(cellule);
  await carnet.scrollToItem(carnet.activeCellIndex);
  suivre(cellule.node, arret);
}

export function accompagner(application) {
  const rappeler = creerLeRappel();
  let active; // la cellule active au moment du dernier geste
  let geste = new AbortController();

  function noterLeGeste() {
    active = application.shell.currentWidget?.content?.activeCell;
    geste.abort();
    geste = new AbortController();
  }

  // Depuis un écran qui répond, Maj + Entrée passe à la suite sans effacer la partie en cours.
  function quitterLEcran(evenement) {
    const { target, key, shiftKey } = evenement;
    if (key !== "Enter" || !shiftKey || !target.closest(".jp-Notebook .cartes:not(.muet)")) return;
    evenement.preventDefault();
    evenement.stopPropagation();
    const carnet = application.shell.currentWidget.content;
    carnet.activeCellIndex += 1; // la commande de Jupyter sauterait les cellules repliées
    carnet.deselectAll();
    carnet.activeCell.node.focus();
  }

  for (const nom of ["keydown", "pointerdown", "wheel"]) {
    addEventListener(nom, noterLeGeste, { capture: true, passive: true });
  }
  addEventListener("keydown", (evenement) => desarmer(evenement, rappeler), true);
  addEventListener("keydown", quitterLEcran, true);
  application.commands.commandExecuted.connect(async (_, { id, result }) => {
    const carnet = application.shell.currentWidget?.content;
    const cellule = active;
    const arret = geste.signal;
    await Promise.allSettled([result]);
    if (EN_SERIE.test(id)) montrerLErreur(carnet, arret);
    if (EXECUTIONS.includes(id) && cellule?.model?.type === "code") suivre(cellule.node, arret);
  });
}
