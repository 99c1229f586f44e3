// Anime les écrans d'une page. Leurs règles sont en Python : ici, on ne fait que porter.

import ecran from "./ecran.js";

const places = [...document.querySelectorAll(".heberge")];
const lieux = places.map(({ dataset }) => [Number(dataset.cellule), Number(dataset.rang)]);
const bandeaux = places.map((place) => {
  place.append(document.getElementById("bandeau").content.cloneNode(true));
  place.querySelector(".bandeau button").addEventListener("click", () => location.reload());
  return place.querySelector(".bandeau");
});
const ecrans = new Map();

// Ce qu'ecran.js attend d'un modèle de widget.
function monter(place, vue, ouvrier) {
  const abonnes = [];
  const model = {
    get: (nom) => vue[nom],
    on: (evenement, rappel) => abonnes.push([evenement.split(":")[1], rappel]),
    send: (geste) =>
      ouvrier.postMessage({ place, lieu: lieux[place], geste: JSON.stringify(geste) }),
  };
  places[place].replaceChildren();
  ecran.render({ model, el: places[place] });
  if (document.activeElement === document.body)
    places[place].firstChild.focus({ preventScroll: true });
  // Une adresse comme entrainement/?theme=remise presse le bouton de ce thème.
  const theme = new URLSearchParams(location.search).get("theme");
  if (theme) places[place].querySelector(`[data-theme="${CSS.escape(theme)}"]`)?.click();
  return (nouvelle) => {
    const changes = abonnes.filter(([nom]) => nouvelle[nom] !== vue[nom]);
    vue = nouvelle;
    for (const [, rappel] of changes) rappel();
  };
}

function signalerLaPanne() {
  for (const [place, bandeau] of bandeaux.entries()) {
    bandeau.classList.add("panne");
    if (!ecrans.has(place)) places[place].append(bandeau);
  }
}

function progresser(part) {
  for (const barre of document.querySelectorAll(".bandeau progress")) {
    if (part < 1) barre.value = part;
    else barre.removeAttribute("value"); // tout est là : Python démarre
  }
}

function animer({ programme, annexes = [] }) {
  const ouvrier = new Worker(new URL("ouvrier.js", import.meta.url), { type: "module" });
  ouvrier.onerror = signalerLaPanne;
  ouvrier.onmessage = ({ data: { part, panne, place, vue } }) => {
    if (panne) signalerLaPanne();
    else if (part !== undefined) progresser(part);
    else if (ecrans.has(place)) ecrans.get(place)(JSON.parse(vue));
    else ecrans.set(place, monter(place, JSON.parse(vue), ouvrier));
  };
  const adresse = (nom) => new URL(nom.split("/").map(encodeURIComponent).join("/"), location).href;
  ouvrier.postMessage({
    programme,
    annexes: Object.fromEntries(annexes.map((nom) => [nom, adresse(nom)])),
    places: lieux,
  });
}

if (places.length) animer(JSON.parse(document.getElementById("programme").textContent));
