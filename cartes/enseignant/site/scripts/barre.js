// Ce que la barre d'une fiche dit à l'élève, et ce qu'elle lui demande.

export const element = (nom) => document.getElementById(nom);

// Sans texte, l'avis disparaît. `part` règle sa jauge : de 0 à 1, ou 1 si l'on ne sait pas.
export function aviser(texte, part) {
  const jauge = element("avis").querySelector("progress");
  element("avis").hidden = !texte;
  element("avis").firstChild.textContent = texte;
  jauge.hidden = part === undefined;
  if (part < 1) jauge.value = part;
  else jauge.removeAttribute("value");
}

// Renvoie le bouton choisi, ou "" après Échap. Le premier bouton est celui d'Entrée.
export function demander(titre, texte, boutons = ["Fermer"], avecChamp = false) {
  const fenetre = element("question");
  fenetre.querySelector("h2").textContent = titre;
  fenetre.querySelector("p").textContent = texte.replace(/ (?=[?!:;»])|(?<=«) /g, "\u00a0");
  Object.assign(fenetre.querySelector("input"), { hidden: !avecChamp, disabled: !avecChamp, required: true });
  const bouton = (value, rang) =>
    Object.assign(document.createElement("button"), {
      value,
      textContent: value,
      className: rang ? "" : "fort",
      formNoValidate: rang > 0,
    });
  fenetre.querySelector("div").replaceChildren(...boutons.map(bouton));
  fenetre.returnValue = "";
  fenetre.showModal();
  return new Promise((suite) => (fenetre.onclose = () => suite(fenetre.returnValue)));
}

new ResizeObserver(() => {
  document.body.style.setProperty("--hauteur", `${element("copie").offsetHeight}px`);
  dispatchEvent(new Event("resize"));
}).observe(element("copie"));
