// Une leçon du site : ses formules et ses curseurs ne se chargent que s'ils servent.

Object.assign(document.getElementById("accueil"), { href: "../../", hidden: false });

// Les réglages de JupyterLab.
window.MathJax = {
  tex: { inlineMath: [["$", "$"], ["\\(", "\\)"]] },
  options: { enableMenu: false },
  startup: { typeset: false },
};
let mathjax;

async function composer(lieu) {
  if (!projection.aDesFormules(lieu)) return;
  mathjax ??= new Promise((onload, onerror) => {
    const src = "../../formules/tex-chtml-full.js";
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  }).then(() => MathJax.startup.promise);
  await mathjax.then(() => MathJax.typesetPromise([lieu])).catch(console.error);
}

function animerLeCurseur(lieu) {
  const { figures, etiquettes } = JSON.parse(lieu.dataset.positions);
  const glissiere = lieu.querySelector("input");
  const cadre = lieu.querySelector(".figure");
  const recues = new Map();

  // Tant que la suivante n'est pas prête, la figure reste : rien ne clignote.
  async function charger(adresse) {
    const reponse = await fetch(adresse);
    if (!reponse.ok) throw new Error(adresse);
    const figure = document.createElement("div");
    figure.innerHTML = await reponse.text();
    await Promise.allSettled([...figure.querySelectorAll("img")].map((image) => image.decode()));
    return figure;
  }

  async function suivre() {
    const rang = glissiere.value;
    lieu.querySelector("output").value = glissiere.ariaValueText = etiquettes[rang];
    if (!recues.has(rang)) recues.set(rang, charger(figures[rang]));
    const figure = await recues.get(rang).catch(() => void recues.delete(rang));
    if (glissiere.value !== rang) return;
    cadre.replaceChildren(figure ?? "Cette figure n’arrive pas : vérifiez votre connexion.");
    composer(cadre);
  }

  glissiere.addEventListener("input", suivre);
  // La télécommande presse cette touche, que le navigateur n'écoute que d'un vrai clavier.
  glissiere.addEventListener("keydown", ({ key }) => {
    if (key !== "End") return;
    glissiere.value = glissiere.max;
    suivre();
  });
}

projection.preparer = async (etape) => {
  etape.querySelectorAll(".curseur").forEach(animerLeCurseur);
  await composer(etape);
};
