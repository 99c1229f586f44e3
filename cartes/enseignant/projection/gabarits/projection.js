// Les étapes d'une projection : avancer, revenir, et remplir la fenêtre.

const projection = (() => {
  const racine = document.documentElement;
  const element = (nom) => document.getElementById(nom);
  const CORPS = 20; // en pixels, dans une fenêtre de 1024 × 768
  const CORPS_MINI = 14;
  const AISANCES = [1.5, 1.4, 1.3, 1.2, 1.1, 1]; // la première qui tient dans la fenêtre l'emporte
  const PAGES = { PageDown: avancer, PageUp: reculer };
  const FLECHES = { ArrowRight: avancer, ArrowDown: avancer, ArrowLeft: reculer, ArrowUp: reculer };
  const CHAMPS = `select, textarea, [contenteditable=true], [role=slider],
    input:not([type=checkbox], [type=button])`;
  const etapes = []; // celles qui sont prêtes
  let rang = 0;
  let attendues = null; // le nombre de celles qui se calculent encore
  let voulue = null; // le rang de celle que l'on a demandée trop tôt
  let preparation = Promise.resolve(); // elles se préparent dans l'ordre
  const essayes = new WeakSet(); // les curseurs qui ont déjà bougé

  const commencee = () => racine.classList.contains("prete");
  const tailles = new ResizeObserver(() => requestAnimationFrame(reduire));
  const tous = (selecteur) => [...etapes[rang].querySelectorAll(selecteur)];
  const visibles = (selecteur) => tous(selecteur).filter((e) => e.getClientRects().length);
  const reponses = () => tous("details").filter((reponse) => !reponse.closest(".cartes"));
  // Les réponses du texte et celles des écrans, dans l'ordre. Sans noyau, un écran ne répond plus.
  const secrets = () =>
    visibles("details:not(.cartes *), .cartes:not([inert]) button:enabled").filter(
      (e) => e.matches("details") || element("panne").hidden,
    );
  const enAttente = () => secrets().find((e) => e.matches("details:not([open]), [data-devoiler]"));
  // Sur le site, un écran attend Python : avancer maintenant sauterait son expérience.
  const enChargement = () =>
    tous(".heberge:has(.bandeau:not(.panne) progress) [data-devoiler]").length > 0;
  const devoilee = () => secrets().findLast((e) => e.open || e.textContent === "Cacher la réponse");
  const deborde = (e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1;

  // On mesure l'étape avec ses réponses ouvertes : rien ne bougera quand elles paraîtront.
  function ajuster() {
    const corps = Math.max(CORPS_MINI, CORPS * Math.min(innerWidth / 1024, innerHeight / 768));
    racine.style.setProperty("--cartes-corps", `${corps}px`);
    if (!commencee()) return;
    const etape = etapes[rang];
    const fermees = reponses().filter((reponse) => !reponse.open);
    const defilement = etape.scrollTop;
    for (const reponse of fermees) reponse.open = true;
    etape.style.setProperty("--marge", "0px");
    for (const aisance of AISANCES) {
      etape.style.setProperty("--aisance", aisance);
      etape.style.setProperty("--echelle", (aisance * corps) / CORPS);
      if (!deborde(etape)) break;
    }
    const bas = Math.max(...[...etape.children].map((e) => e.getBoundingClientRect().bottom));
    const libre = etape.getBoundingClientRect().bottom - bas - etape.scrollTop - corps;
    etape.style.setProperty("--marge", `${Math.max(0, libre * 0.4)}px`);
    for (const reponse of fermees) reponse.open = false;
    etape.scrollTop = defilement;
  }

  function libelleDeLaSuite(reste) {
    if (enChargement() || voulue !== null) return "Un instant…";
    if (curseurOublie()) return "Curseur →";
    if (reste) return `${reste.dataset.devoiler || "Réponse"} →`;
    return "Suite →";
  }

  function annoncer() {
    const reste = enAttente();
    const total = etapes.length + attendues;
    element("compteur").value = `${rang + 1} / ${total}`;
    element("avancer").textContent = libelleDeLaSuite(reste);
    element("avancer").disabled = !reste && rang === total - 1 && !deborde(etapes[rang]);
    element("reculer").disabled = !rang && !devoilee();
    element("barre").style.setProperty("--parcouru", `${(100 * (rang + 1)) / total}%`);
  }

  function donnerLaMain() {
    if (document.activeElement?.closest(".etape.courante .cartes")) return;
    (visibles(".cartes:not([inert])")[0] ?? etapes[rang]).focus({ preventScroll: true });
  }

  function montrer(nouveau) {
    voulue = nouveau >= etapes.length && attendues ? nouveau : null;
    if (voulue !== null) return commencee() && annoncer();
    if (!commencee()) commencer();
    etapes[rang].classList.remove("courante");
    rang = Math.max(0, Math.min(nouveau, etapes.length - 1));
    etapes[rang].classList.add("courante");
    history.replaceState(null, "", `#${rang + 1}`);
    ajuster();
    annoncer();
    donnerLaMain();
  }

  // Une étape trop haute, dans un carnet écrit sans penser à la projection, défile d'abord.
  function defiler(sens) {
    const etape = etapes[rang];
    const avant = etape.scrollTop;
    etape.scrollTop += sens * 0.8 * etape.clientHeight;
    return Math.abs(etape.scrollTop - avant) > 8;
  }

  // Avant sa conclusion, le seul curseur d'une étape va au bout de sa course, si nul n'y a touché.
  function curseurOublie() {
    const [curseur, ...autres] = visibles("[role=slider]");
    return !autres.length && !essayes.has(curseur) && enAttente() && curseur;
  }

  function pousser(curseur) {
    essayes.add(curseur);
    curseur.dispatchEvent(new KeyboardEvent("keydown", { key: "End", bubbles: true }));
  }

  // Dévoile une réponse, ou la cache de nouveau.
  function basculer(reponse) {
    if (reponse.matches("button")) return reponse.click();
    reponse.open = !reponse.open;
    if (reponse.open) reponse.scrollIntoView({ block: "nearest" });
  }

  function avancer() {
    if (enChargement()) return;
    const reponse = enAttente();
    const curseur = curseurOublie();
    if (curseur) pousser(curseur);
    else if (reponse) basculer(reponse);
    else if (!defiler(1)) montrer(rang + 1);
    annoncer();
  }

  function reculer() {
    voulue = null;
    const reponse = devoilee();
    if (reponse) basculer(reponse);
    else if (!defiler(-1)) montrer(rang - 1);
    annoncer();
  }

  // Un champ garde ses flèches, et un écran sa barre d'espace.
  function actionDe(touche, cible) {
    if (touche in PAGES) return PAGES[touche];
    const sansEcran = cible.matches("body, .etape") && !visibles(".cartes").length;
    if (touche === " " && sansEcran) return avancer;
    const quitteUnVote = cible.matches("[data-direct]") && /Right|Left/.test(touche);
    if (quitteUnVote || !cible.closest(CHAMPS)) return FLECHES[touche];
  }

  function touche(evenement) {
    const { key, target, altKey, ctrlKey, metaKey, repeat } = evenement;
    if (!commencee() || altKey || ctrlKey || metaKey) return;
    const action = actionDe(key, target);
    if (!action) return;
    evenement.preventDefault();
    evenement.stopPropagation();
    if (target.matches(".cartes input")) target.closest(".cartes").focus(); // le champ envoie sa valeur
    if (!repeat) action(); // une touche tenue ne dévoile pas toute la leçon
  }

  // Dans le cadre d'un ENT, le navigateur peut la refuser.
  function memoire() {
    try {
      return localStorage;
    } catch {
      return null;
    }
  }

  function colorer(sombre) {
    racine.classList.toggle("sombre", sombre);
    element("theme").textContent = sombre ? "Clair" : "Sombre";
  }

  // Un écran ou une figure arrive parfois après son étape.
  function surveiller() {
    const connus = new WeakSet();
    new MutationObserver(() => {
      const nouveaux = tous(".cartes, .vivant .widget-output").filter((e) => !connus.has(e));
      for (const nouveau of nouveaux) connus.add(nouveau);
      if (nouveaux.length) requestAnimationFrame(ajuster);
      if (nouveaux.some((nouveau) => nouveau.matches(".cartes"))) donnerLaMain();
      annoncer();
    }).observe(document.querySelector("main"), {
      childList: true,
      subtree: true,
      attributeFilter: ["data-gestes", "class"],
    });
    document.addEventListener("toggle", annoncer, true);
    for (const geste of ["pointerdown", "focusin"]) {
      document.addEventListener(
        geste,
        ({ target }) => {
          const curseur = target.closest(".widget-slider")?.querySelector("[role=slider]");
          if (curseur) essayes.add(curseur);
        },
        true,
      );
    }
  }

  const reduire = () => commencee() && deborde(etapes[rang]) && ajuster();

  // L'adresse donne le numéro d'une étape, ou l'un de ses titres.
  function demandee() {
    const ancre = decodeURIComponent(location.hash.slice(1));
    const etape = document.getElementById(ancre)?.closest(".etape");
    if (etape) return Math.max(0, etapes.indexOf(etape));
    return (parseInt(ancre) || 1) - 1;
  }

  function commencer() {
    element("attente").remove();
    racine.classList.add("prete");
    surveiller();
    addEventListener("hashchange", () => montrer(demandee()));
    // Après un clic dans la marge ou sur un curseur, les touches reviennent à la leçon.
    addEventListener("pointerup", () => {
      if (document.activeElement?.matches("body, .etape, [role=slider]")) donnerLaMain();
    });
  }

  const estRemplie = (etape) =>
    [...etape.children].some(
      (bloc) => !bloc.hidden && (bloc.textContent.trim() || !bloc.matches(".prose") || bloc.querySelector("img, svg, video, audio, iframe")),
    );

  async function ajouter(etape) {
    await projection.preparer(etape);
    etape.style.display = "block"; // le temps de la mesurer
    noterLesLargeurs(etape);
    etape.style.display = "";
    // Quitter la page arrêterait son noyau, et la leçon repartirait de zéro.
    for (const lien of etape.querySelectorAll("a[href]:not([href^='#'])")) lien.target = "_blank";
    for (const sortie of etape.querySelectorAll(".vivant, img")) tailles.observe(sortie);
    attendues -= 1;
    if (estRemplie(etape)) etapes.push(etape);
    else etape.remove();
    if (etapes.length) reprendre();
  }

  function reprendre() {
    if (!commencee()) montrer(demandee());
    else if (voulue !== null) montrer(voulue);
    else annoncer();
  }

  // L'étape qui précède ce script vient d'arriver en entier.
  function recevoir() {
    const etape = document.currentScript.previousElementSibling;
    attendues ??= Number(etape.parentElement.dataset.etapes);
    preparation = preparation.then(() => ajouter(etape));
  }

  // Un carnet vide a tout de même une étape.
  async function clore() {
    await preparation;
    if (!etapes.length) {
      const vide = Object.assign(document.createElement("section"), { className: "etape" });
      etapes.push(document.querySelector("main").appendChild(vide));
      await projection.preparer(vide);
    }
    reprendre();
    racine.classList.add("complete");
  }

  const boutons = {
    avancer,
    reculer,
    imprimer: () => print(),
    "plein-ecran": () =>
      document.fullscreenElement ? document.exitFullscreen() : racine.requestFullscreen(),
    theme() {
      colorer(!racine.classList.contains("sombre"));
      memoire()?.setItem("cartes-sombre", racine.classList.contains("sombre"));
    },
  };
  for (const [nom, action] of Object.entries(boutons)) {
    element(nom).addEventListener("click", () => {
      action();
      if (commencee()) donnerLaMain();
    });
  }
  document.querySelector("#panne button").addEventListener("click", () => location.reload());
  addEventListener("keydown", touche, true);
  addEventListener("resize", ajuster);
  addEventListener("beforeprint", () => {
    const fermees = [...document.querySelectorAll("details:not([open])")];
    const ouvrir = (etat) => fermees.forEach((reponse) => (reponse.open = etat));
    ouvrir(true);
    addEventListener("afterprint", () => ouvrir(false), { once: true });
  });
  colorer(memoire()?.getItem("cartes-sombre") === "true");
  ajuster();

  return {
    recevoir,
    clore,
    async preparer() {}, // la page y met de quoi composer les formules et animer les widgets
    aDesFormules: (lieu) => /\$|\\[([]|\\begin\{/.test(lieu.textContent),
    signalerLaPanne: () => (element("panne").hidden = false),
  };
})();
