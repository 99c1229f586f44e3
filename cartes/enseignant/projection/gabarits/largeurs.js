// Un tableau ou une formule ne va pas à la ligne. On note ici sa largeur, en caractères : contenu.css
// en déduit la taille qui le fait tenir, dans toute fenêtre comme sur le papier.
function noterLesLargeurs(lieu) {
  function interieur(element) {
    const { paddingLeft, paddingRight } = getComputedStyle(element);
    return element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  }

  for (const rigide of lieu.querySelectorAll(":is(table, mjx-math):not(table *, .cartes *)")) {
    const corps = parseFloat(getComputedStyle(rigide).fontSize);
    const cadre = rigide.closest("p, li, blockquote, div");
    const { width } = rigide.style;
    rigide.style.width = "min-content";
    const largeur = rigide.offsetWidth;
    rigide.style.width = width;
    if (!largeur) continue;
    rigide.style.setProperty("--largeur", largeur / corps);
    rigide.style.setProperty("--retrait", (interieur(lieu) - interieur(cadre)) / corps);
    rigide.classList.add("rigide");
  }
}
