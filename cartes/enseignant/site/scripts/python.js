// Démarre Pyodide dans un worker, avec le kit, et dit où en est le chargement.
// Toutes les pages passent par ici : le navigateur ne télécharge Python qu'une fois.

const ICI = new URL(".", import.meta.url);
// Pyodide tire ses modules d'un zip, et Python les y compile chacun deux fois de suite.
const UNE_SEULE_COMPILATION = `
import functools, sys, zipimport
zipimport._get_module_code = functools.lru_cache(1)(zipimport._get_module_code)
sys.dont_write_bytecode = True
`;

async function obtenir(adresse, options) {
  const reponse = await fetch(adresse, options);
  if (!reponse.ok) throw new Error(`${adresse} : ${reponse.status}`);
  return reponse;
}

// Pyodide ne compte pas ce qu'il reçoit, et attend sans fin si un fichier lui manque.
function surveiller(tailles, annoncer, echouer) {
  const original = fetch;
  const recus = new Map();
  const somme = (nombres) => [...nombres].reduce((a, b) => a + b, 0);
  self.fetch = async (adresse, options) => {
    const nom = String(adresse.url ?? adresse)
      .split("/")
      .at(-1);
    if (!(nom in tailles)) return original(adresse, options);
    recus.set(nom, 0);
    const reponse = await original(adresse, options).catch(() => null);
    if (!reponse?.ok) {
      echouer();
      throw new Error(`${nom} est introuvable.`);
    }
    const compter = (morceau) => {
      recus.set(nom, recus.get(nom) + morceau.length);
      const attendus = [...recus.keys()].map((fichier) => tailles[fichier]);
      annoncer(somme(recus.values()) / somme(attendus));
    };
    reponse
      .clone()
      .body.pipeTo(new WritableStream({ write: compter }))
      .catch(echouer);
    const type = "application/wasm"; // qu'un vieil hébergeur ne connaît pas
    if (!nom.endsWith(".wasm") || reponse.headers.get("content-type") === type) return reponse;
    return new Response(reponse.body, { headers: { "content-type": type } });
  };
}

// `choisir` reçoit le nom de toutes les bibliothèques, et renvoie celles qu'il faut d'emblée.
export async function demarrer(options, choisir, annoncer) {
  const moteur = await (await obtenir(new URL("moteur.json", ICI), { cache: "no-cache" })).json();
  const dossier = new URL(moteur.dossier, ICI).href;
  const panne = new Promise((_, echouer) => surveiller(moteur.tailles, annoncer, echouer));
  const kit = obtenir(dossier + moteur.kit).then((reponse) => reponse.arrayBuffer());
  const { loadPyodide } = await import(`${dossier}pyodide.js`);
  const chargement = loadPyodide({
    ...options,
    indexURL: dossier,
    async fsInit(FS, { sitePackages }) {
      FS.mkdirTree(sitePackages);
      FS.writeFile(`${sitePackages}/sitecustomize.py`, UNE_SEULE_COMPILATION);
    },
    packageBaseUrl: dossier,
    lockFileContents: moteur.inventaire,
    packages: choisir(Object.keys(moteur.inventaire.packages)),
  });
  const [python, archive] = await Promise.race([panne, Promise.all([chargement, kit])]);
  python.unpackArchive(archive, "zip", { extractDir: "/kit" });
  python.runPython("__import__('sys').path.insert(0, '/kit')");
  return python;
}
