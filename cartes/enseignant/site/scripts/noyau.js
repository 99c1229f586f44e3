// JupyterLite prend ce fichier pour Pyodide. Il garde ainsi la page au courant du chargement.

import { demarrer } from "./python.js";

// IPython l'exécute parmi les variables de l'élève : rien ne doit y rester.
const DEMARRAGE = "__import__('importlib').import_module('cartes.carnet.jupyterlite').preparer()";

export async function loadPyodide(options) {
  const page = new BroadcastChannel("cartes-chargement");
  const env = { PYTHONSTARTUP: "/demarrage.py" };
  const saufNumpy = (noms) => noms.filter((nom) => nom !== "numpy");
  try {
    const python = await demarrer({ ...options, env }, saufNumpy, (part) =>
      page.postMessage({ part }),
    );
    python.FS.writeFile(env.PYTHONSTARTUP, DEMARRAGE);
    // Quand Pyodide meurt, JupyterLite l'écrit dans un journal, et laisse la cellule sur [*].
    const prevenir = () => page.postMessage({ mort: true });
    Object.defineProperty(python._api, "on_fatal", { get: () => prevenir, set() {} });
    return python;
  } catch (erreur) {
    page.postMessage({ panne: true });
    throw erreur ?? new Error("Python n'a pas pu être chargé.");
  }
}
