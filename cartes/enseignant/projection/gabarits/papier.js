// Achève la page de papier, puis l'imprime ou l'enregistre si JupyterLab l'a demandé.

async function enAdresseDeDonnees(adresse) {
  const lecteur = new FileReader();
  lecteur.readAsDataURL(await (await fetch(adresse)).blob());
  await new Promise((suite) => (lecteur.onloadend = suite));
  return lecteur.result;
}

// Un fichier qui se suffit : ses images sont dedans, et ses formules en MathML.
async function enregistrer() {
  const page = document.querySelector("main").cloneNode(true);
  for (const formule of page.querySelectorAll("mjx-container")) {
    formule.replaceWith(formule.querySelector("math"));
  }
  for (const image of page.querySelectorAll("img")) {
    if (image.src.startsWith(location.origin)) image.src = await enAdresseDeDonnees(image.src);
  }
  const tete = document.querySelectorAll("meta[charset], title, #style");
  const html = ['<!DOCTYPE html><html lang="fr">', ...[...tete, page].map((e) => e.outerHTML)];
  const lien = document.createElement("a");
  lien.href = URL.createObjectURL(new Blob(html, { type: "text/html" }));
  lien.download = decodeURIComponent(location.pathname.split("/").pop()).replace(/\w+$/, "html");
  lien.click();
}

async function achever() {
  // Tant que ce cadre reste ouvert, le navigateur tient la page pour inachevée.
  const cadre = document.head.appendChild(document.createElement("iframe"));
  cadre.contentDocument.open();
  for (const reponse of document.querySelectorAll("details")) reponse.open = true;
  const { rendu } = await voila;
  await rendu.latexTypesetter.typeset(document.querySelector("main"));
  noterLesLargeurs(document.querySelector("main"));
  document.getElementById("attente").remove();
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  await Promise.allSettled([...document.fonts].map((police) => police.load()));
  cadre.contentDocument.close();
  Object.assign(document.getElementById("imprimer"), { hidden: false, onclick: () => print() });
  const demande = new URLSearchParams(location.search);
  if (demande.has("imprimer")) print();
  if (demande.get("download") === "true") await enregistrer();
}

achever();
