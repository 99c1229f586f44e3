// Ce que la projection doit au serveur : ses liens vers JupyterLab, et un noyau qui répond.

const dansJupyterLab = (adresse) => adresse.replace("/voila/render/", "/lab/tree/");

for (const [nom, adresse] of [
  ["accueil", location.pathname.split("voila/render/")[0]],
  ["carnet", dansJupyterLab(location.pathname)],
]) {
  Object.assign(document.getElementById(nom), { href: adresse, target: "_top", hidden: false });
}
window.voila_heartbeat = () => {}; // Voilà l'appelle pendant les longs calculs

async function attendre(condition) {
  const limite = Date.now() + 60_000;
  while (!condition()) {
    if (Date.now() > limite) throw new Error("Le noyau ne répond pas.");
    await new Promise((suite) => setTimeout(suite, 50));
  }
}

async function brancher() {
  // Un lien vers une leçon la projette ; une fiche ou l'accueil s'ouvrent dans JupyterLab.
  for (const lien of document.querySelectorAll("main a[href]")) {
    if (/\/exercises\/|\/bienvenue\.ipynb/.test(lien.href)) lien.href = dansJupyterLab(lien.href);
  }
  const dessine = (sortie) => sortie.querySelector(".cartes, .jupyter-widgets");
  try {
    await attendre(() => window.jupyterapp?.widgetManager?.kernel);
    const noyau = jupyterapp.widgetManager.kernel;
    await attendre(() => noyau.connectionStatus === "connected");
    noyau.statusChanged.connect(
      (_, etat) => /restarting|dead/.test(etat) && projection.signalerLaPanne(),
    );
    noyau.connectionStatusChanged.connect(
      (_, etat) => etat !== "connected" && projection.signalerLaPanne(),
    );
    if (!document.querySelector("p.erreur")) {
      await attendre(() => [...document.querySelectorAll(".vivant")].every(dessine));
    }
  } catch {
    projection.signalerLaPanne();
  }
  projection.commencer();
}
