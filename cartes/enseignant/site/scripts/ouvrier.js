// Le worker des écrans : il passe les gestes à Python, et renvoie ses vues à ecrans.js.

import { demarrer } from "./python.js";

let hote;

async function animer({ programme, annexes, places }) {
  const python = await demarrer(
    {},
    () => [],
    (part) => postMessage({ part }),
  );
  for (const [nom, adresse] of Object.entries(annexes)) {
    const reponse = await fetch(adresse, { cache: "no-cache" });
    python.FS.mkdirTree(`/home/pyodide/${nom}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(nom, new Uint8Array(await reponse.arrayBuffer()));
  }
  hote = python.pyimport("cartes.widgets.page").EcransDeLaPage(programme);
  // Les écrans légers d'abord : un vote n'attend pas numpy.
  const lourds = [];
  for (const [place, lieu] of places.entries()) {
    if (hote.est_leger(lieu[0])) postMessage({ place, vue: hote.montrer(...lieu) });
    else lourds.push([place, lieu]);
  }
  if (lourds.length) await python.loadPackage("numpy");
  for (const [place, lieu] of lourds) {
    hote.achever(lieu[0]);
    postMessage({ place, vue: hote.montrer(...lieu) });
  }
}

onmessage = async ({ data }) => {
  try {
    if (data.programme) await animer(data);
    else postMessage({ place: data.place, vue: hote.montrer(...data.lieu, data.geste) });
  } catch (erreur) {
    console.error(erreur);
    postMessage({ panne: true });
  }
};
