// Affiche le HTML que Python envoie, et lui transmet les clics, les touches et les champs.

// Un élément dont data-neuf a changé est remplacé en entier : ses animations repartent du début.
const estNeuf = (ancien, nouveau) => ancien.dataset.neuf !== nouveau.dataset.neuf;

// Tant que l'on tape un vote, ses champs sont en avance sur Python.
const enSaisie = () => document.activeElement?.matches("[data-direct]");

// Un vote se tape d'une traite : un nombre, Entrée ou ↓, le suivant… Renvoie vrai si la touche y sert.
function saisirUnVote(racine, { target, key, code }) {
  const champs = [...racine.querySelectorAll("[data-direct]")];
  const rang = champs.indexOf(target);
  const chiffre = /^Digit\d$/.test(code) ? code.at(-1) : key.match(/^\d$/)?.[0]; // clavier AZERTY
  const pas = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[key];
  if (chiffre && champs.length) {
    if (rang < 0) champs[0].focus();
    return document.execCommand("insertText", false, chiffre);
  }
  if (rang < 0 || !pas) return false;
  const suivant = champs[rang + pas] ?? target;
  suivant.focus();
  suivant.select();
  return true;
}

// Rend `cible` semblable à `modele` en ne touchant qu'à ce qui diffère : rien ne clignote,
// et le champ où l'on écrit garde son curseur.
function fondre(cible, modele) {
  const nouveaux = [...modele.childNodes];
  while (cible.childNodes.length > nouveaux.length) cible.lastChild.remove();
  nouveaux.forEach((nouveau, i) => {
    const ancien = cible.childNodes[i];
    if (!ancien) return cible.append(nouveau);
    if (ancien.isEqualNode(nouveau)) return;
    if (ancien.nodeName !== nouveau.nodeName || !ancien.attributes || estNeuf(ancien, nouveau)) {
      return ancien.replaceWith(nouveau);
    }
    const valeur = nouveau.getAttribute("data-champ");
    const change = valeur !== ancien.getAttribute("data-champ") || nouveau.name !== ancien.name;
    for (const { name } of [...ancien.attributes]) {
      if (name !== "open" && !nouveau.hasAttribute(name)) ancien.removeAttribute(name);
    }
    for (const { name, value } of nouveau.attributes) {
      if (name !== "open" && ancien.getAttribute(name) !== value) ancien.setAttribute(name, value);
    }
    fondre(ancien, nouveau);
    if (valeur === null || (ancien.matches("[data-direct]") && enSaisie())) return;
    if (ancien.type === "checkbox") ancien.checked = valeur !== "";
    else if (change || ancien.nodeName === "SELECT") ancien.value = valeur;
  });
}

// Décoder 52 cartes d'un coup se verrait : on les charge d'avance, une à une, et on les garde.
const faces = new Map();

async function precharger(html) {
  for (const [, src] of html.matchAll(/src="(.*?)"/g)) {
    if (faces.has(src)) continue;
    faces.set(src, Object.assign(new Image(), { src }));
    await new Promise((suite) => setTimeout(suite, 5));
  }
}

function render({ model, el }) {
  const racine = document.createElement("div");
  Object.assign(racine, { className: "cartes", tabIndex: 0, lang: "fr" });
  // Les touches ne vont pas à JupyterLab, sauf Ctrl + S, Échap et Maj + Entrée. Il ne respecte
  // cet attribut que sur l'élément même qui reçoit la touche.
  const pourJupyter = ({ key, ctrlKey, metaKey, shiftKey }) =>
    ((ctrlKey || metaKey) && key === "s") || key === "Escape" || (shiftKey && key === "Enter");
  function aiguiller(evenement) {
    if (!racine.contains(evenement.target)) return;
    evenement.target.toggleAttribute("data-lm-suppress-shortcuts", !pourJupyter(evenement));
  }
  window.addEventListener("keydown", aiguiller, true);
  el.append(racine);
  const cle = model.get("cle");
  let minuterie, attendu, silence, souris, retenus, dernierChamp;

  function envoyer(action, valeur = "", champs) {
    silence ??= setTimeout(() => racine.classList.add("muet"), 3000);
    try {
      model.send({ action, valeur, champs });
    } catch {
      racine.classList.add("muet"); // le noyau a redémarré
    }
  }

  // Un autre onglet, ou un autre écran, a pu écrire sous la même clé : on relit avant chaque geste.
  function restaurer() {
    try {
      const lus = localStorage.getItem(cle) ?? "";
      if (lus !== retenus) envoyer("restaurer", (retenus = lus));
    } catch {
      // Le navigateur refuse de rien retenir : l'écran marche quand même.
    }
  }

  function retenir() {
    try {
      localStorage.setItem(cle, model.get("reglages"));
      retenus = model.get("reglages");
    } catch {
      // De même.
    }
  }

  // Le pavé numérique d'un téléphone n'a que des chiffres : l'écran fournit les autres signes.
  function taper(signe) {
    const champ = dernierChamp?.isConnected ? dernierChamp : racine.querySelector("[type=text]");
    champ.focus();
    champ.setRangeText(signe, champ.selectionStart, champ.selectionEnd, "end");
  }

  function agir(action, valeur) {
    if (cle) restaurer();
    const champs = [...racine.querySelectorAll("[data-champ]")];
    const lire = (champ) => (champ.type === "checkbox" ? (champ.checked ? "oui" : "") : champ.value);
    envoyer(action, valeur, Object.fromEntries(champs.map((champ) => [champ.name, lire(champ)])));
  }

  const replier = () => racine.querySelector("details[open]")?.removeAttribute("open");

  function presser(bouton) {
    if (bouton && bouton.ariaDisabled !== "true") agir(bouton.dataset.action, bouton.dataset.valeur);
  }

  function afficher() {
    const avaitLaMain = racine.contains(document.activeElement);
    const modele = document.createElement("template");
    modele.innerHTML = model.get("html");
    const dejaVu = racine.querySelector("[data-en-vue]")?.dataset.enVue;
    fondre(racine, modele.content);
    // Ce qui vient de paraître peut être hors de la fenêtre.
    const aVoir = racine.querySelector("[data-en-vue]");
    if (avaitLaMain && aVoir?.dataset.enVue !== dejaVu) aVoir?.scrollIntoView({ block: "nearest" });
    silence = clearTimeout(silence);
    racine.classList.remove("muet");
    if (avaitLaMain && !racine.contains(document.activeElement)) racine.focus({ preventScroll: true });
    // Les pauses se passent ici, dans le navigateur : le noyau reste libre.
    const pause = racine.querySelector("[data-pause]");
    if (pause?.outerHTML === attendu) return;
    attendu = pause?.outerHTML;
    clearTimeout(minuterie);
    if (pause) minuterie = setTimeout(() => envoyer(pause.dataset.action, pause.dataset.valeur), pause.dataset.pause);
  }

  // Après un geste à la souris, les touches reviennent à l'écran plutôt qu'au dernier bouton.
  racine.addEventListener("pointerdown", () => (souris = true));
  racine.addEventListener("mousedown", (appui) => appui.target.dataset.signe && appui.preventDefault());
  racine.addEventListener("focusin", ({ target }) => target.type === "text" && (dernierChamp = target));
  racine.addEventListener("click", ({ target, detail }) => {
    if (target.dataset.signe) return taper(target.dataset.signe);
    const bouton = target.closest("[data-action]");
    if (!target.closest("details") || bouton) replier();
    if (detail < 2 || !bouton?.hasAttribute("data-unique")) presser(bouton);
    if (souris && !target.closest("label")) racine.focus({ preventScroll: true });
  });
  racine.addEventListener("focusin", ({ target }) => target.type === "number" && target.select());
  racine.addEventListener("input", ({ target }) => target.matches("[data-direct]") && agir("regler", target.name));
  racine.addEventListener("change", ({ target }) => {
    if (!target.dataset.entree) agir("regler", target.name);
    if (souris && target.matches("select, [type=checkbox]")) racine.focus({ preventScroll: true });
  });
  racine.addEventListener("keydown", (evenement) => {
    const { target, key, code, ctrlKey, metaKey, altKey, repeat } = evenement;
    souris = false;
    if (key === "Escape") replier();
    if (pourJupyter(evenement)) return;
    evenement.stopPropagation();
    if (ctrlKey || metaKey || altKey) return;
    if (saisirUnVote(racine, evenement)) return evenement.preventDefault();
    if (key === "Enter" && target.matches("input")) {
      // Le champ perd la main : il envoie sa valeur, et les touches reviennent à l'écran.
      evenement.preventDefault();
      if (target.dataset.entree) agir(target.dataset.entree, "");
      return racine.focus({ preventScroll: true });
    }
    // Un nombre n'a pas d'espace : le champ envoie sa valeur, puis la touche agit comme ailleurs.
    if (key === " " && target.matches("[type=number]")) {
      evenement.preventDefault();
      racine.focus({ preventScroll: true });
      return presser(racine.querySelector('[data-touche=" "]'));
    }
    if (repeat && key !== "Tab" && target.matches("[data-unique]")) return evenement.preventDefault();
    // Ce qui a déjà un usage pour cette touche la garde.
    const pris = key === " " ? "button, summary, select, [type=checkbox]" : "select, [type=number]";
    if (target.matches(`${pris}, [type=text]`)) return;
    const touche = /^Digit\d$/.test(code) ? code.at(-1) : key.toLowerCase(); // clavier AZERTY
    const bouton = racine.querySelector(`[data-touche="${CSS.escape(touche)}"]`);
    if (!bouton) return;
    evenement.preventDefault();
    if (!repeat || !bouton.hasAttribute("data-unique")) presser(bouton);
  });

  // Un écran qui dépend d'un autre se redessine chaque fois qu'il revient en vue.
  const vigie = new IntersectionObserver(([{ isIntersecting }]) => {
    if (isIntersecting && racine.querySelector("[data-dependant]")) envoyer("redessiner");
  }, { threshold: 0.5 });
  vigie.observe(racine);
  model.on("change:html", afficher);
  model.on("change:reserve", () => precharger(model.get("reserve")));
  afficher();
  precharger(model.get("reserve"));

  if (cle) {
    restaurer();
    model.on("change:reglages", retenir);
  }
  return () => {
    [minuterie, silence].forEach(clearTimeout);
    vigie.disconnect();
    window.removeEventListener("keydown", aiguiller, true);
  };
}

export default { render };
