// Le noyau d'une fiche : son chargement, ce qu'il doit savoir du carnet, et le bouton ■.
//
// Chaque exécution emporte le plan du carnet et l'adresse de ses annexes : le disque de JupyterLite
// demanderait un « service worker », qu'un site en simple HTTP ne peut pas avoir.

import { aviser } from "./barre.js";

const CHARGEMENT = "Python se charge dans votre navigateur. Vous pouvez déjà lire et écrire.";
const PANNE =
  "Python n’a pas pu démarrer. Vérifiez votre connexion, puis rechargez la page : votre travail est conservé.";
const RETARD =
  "Python tarde à démarrer. Si rien ne change, rechargez la page : votre travail est conservé.";
const ARRET = "Cellule arrêtée : Python redémarre.";
const MORT =
  "Python s’est arrêté, et redémarre. Si votre fonction s’appelle elle-même, atteint-elle son cas de base ?";
const REPRENDRE = "Corrigez la cellule, puis menu Exécution, « Exécuter toutes les cellules ».";

// Le code et les titres suffisent au noyau pour nommer une cellule oubliée.
function plan(modele) {
  const cells = [...modele.cells].map(({ id, type, sharedModel: { source } }) => ({
    id,
    cell_type: type,
    source: type === "code" ? source : (source.match(/^#+ .*/gm) ?? []).join("\n"),
  }));
  return JSON.stringify({ cells, metadata: modele.metadata });
}

export function suivreLeNoyau({ sessionContext: session, model: modele }, annexes) {
  let etat; // "chargement", "pret" ou "panne"
  let ensuite; // ce qu'il restera à dire, une fois Python redémarré

  function passerA(nouvelEtat, avis, part) {
    etat = nouvelEtat;
    document.body.dataset.python = etat;
    aviser(avis, part);
  }

  // Interrompre Python demande des en-têtes que les hébergeurs n'envoient pas : on le remplace.
  async function remplacer(raison) {
    if (etat !== "pret" || session.session?.kernel?.status !== "busy") return;
    ensuite = `${raison} ${REPRENDRE}`;
    await session.restartKernel();
  }

  new BroadcastChannel("cartes-chargement").onmessage = ({ data: { part, panne, mort } }) => {
    if (mort) remplacer(MORT);
    if (etat !== "chargement") return;
    if (panne) passerA("panne", PANNE);
    else aviser(ensuite ?? CHARGEMENT, part);
  };

  // Le noyau se dit prêt bien avant de l'être : seule une vraie question le prouve.
  async function attendre(noyau) {
    passerA("chargement", ensuite ?? CHARGEMENT, 1);
    const retard = setTimeout(() => etat === "chargement" && aviser(RETARD, 1), 90_000);
    await noyau.requestIsComplete({ code: "" }).finally(() => clearTimeout(retard));
    if (etat === "chargement") passerA("pret", ensuite);
  }

  function brancher() {
    const noyau = session.session?.kernel;
    if (!noyau) return;
    const executer = noyau.requestExecute.bind(noyau);
    const redemarrer = noyau.restart.bind(noyau);
    noyau.requestExecute = (contenu, jetable, envoi) => {
      ensuite = undefined;
      if (etat === "pret") aviser("");
      return executer(contenu, jetable, { ...envoi, carnet: plan(modele), annexes });
    };
    noyau.restart = async () => {
      await redemarrer();
      attendre(noyau).catch(console.warn);
    };
    noyau.interrupt = () => remplacer(ARRET);
    attendre(noyau).catch(console.warn);
  }

  aviser(CHARGEMENT, 1);
  session.kernelChanged.connect(brancher);
  brancher();
}
