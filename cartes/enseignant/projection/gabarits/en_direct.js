// Ce que la projection doit au serveur : ses liens vers JupyterLab, et un noyau qui répond.

const WIDGET = "application/vnd.jupyter.widget-view+json";
const PATIENCE = 70_000; // en millisecondes : un peu plus que le temps accordé à une cellule
const dansJupyterLab = (adresse) => adresse.replace("/voila/render/", "/lab/tree/");

for (const [nom, adresse] of [
  ["accueil", location.pathname.split("voila/render/")[0]],
  ["carnet", dansJupyterLab(location.pathname)],
]) {
  Object.assign(document.getElementById(nom), { href: adresse, target: "_top", hidden: false });
}

async function attendre(condition, patience = PATIENCE) {
  const limite = Date.now() + patience;
  while (!condition()) {
    if (Date.now() > limite) throw new Error("Le noyau ne répond pas.");
    await new Promise((reprendre) => setTimeout(reprendre, 20));
  }
}

async function brancherLeNoyau() {
  const { application } = await Promise.race([voila, attendre(() => false)]);
  await attendre(() => application.widgetManager?.kernel?.connectionStatus === "connected");
  const { kernel } = application.widgetManager;
  kernel.statusChanged.connect((_, etat) => {
    if (/restarting|dead/.test(etat)) projection.signalerLaPanne();
  });
  kernel.connectionStatusChanged.connect((_, etat) => {
    if (etat !== "connected") projection.signalerLaPanne();
  });
  return application.widgetManager;
}

async function animer(place, widgets, rendu) {
  const model_id = place.dataset.modele;
  await attendre(() => widgets.has_model(model_id));
  const vue = rendu.createRenderer(WIDGET);
  vue.constructor.attach(vue, place);
  await vue.renderModel({ data: { [WIDGET]: { model_id } }, metadata: {}, trusted: true });
}

const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
const branchement = brancherLeNoyau();
let suite;

projection.preparer = async (etape) => {
  // Un lien vers une leçon la projette ; une fiche ou l'accueil s'ouvrent dans JupyterLab.
  for (const lien of etape.querySelectorAll("a[href]")) {
    if (/\/exercises\/|\/bienvenue\.ipynb/.test(lien.href)) lien.href = dansJupyterLab(lien.href);
  }
  try {
    const widgets = await branchement;
    const { rendu } = await voila;
    if (projection.aDesFormules(etape)) await rendu.latexTypesetter.typeset(etape);
    for (const place of etape.querySelectorAll(".vivant")) await animer(place, widgets, rendu);
  } catch (erreur) {
    console.error(erreur);
    projection.signalerLaPanne();
  }
  suite ??= fetch(`${baseUrl}cartes/suite/${kernelId}`); // le serveur calcule les autres étapes
};
