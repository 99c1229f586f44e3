// Présente carnet.js à JupyterLab, sous la forme d'une extension déjà compilée.
// Il la trouve par JUPYTER_PATH ; le site, lui, importe directement carnet.js.

{
  const adresse = new URL("carnet.js", document.currentScript.src).href;
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.cartes = {
    init() {},
    async get() {
      const { accompagner } = await import(adresse);
      return () => ({ id: "cartes:carnet", autoStart: true, activate: accompagner });
    },
  };
}
