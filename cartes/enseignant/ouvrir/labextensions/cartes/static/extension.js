// Une extension de JupyterLab, écrite sous sa forme compilée. Il la trouve par JUPYTER_PATH.
//
// Dans un carnet, elle lance carnet.js, que le site importe directement. Dans une projection, elle
// remet à la page le moteur de rendu de Voilà : voyez projection/gabarits/voila.html.

{
  const adresse = new URL("carnet.js", document.currentScript.src).href;
  let partages; // les modules de JupyterLab

  // JupyterLab imprimerait dans un cadre sans script, où les formules resteraient du LaTeX.
  function imprimerParNotrePage({ commands, shell, serviceManager }) {
    const executer = commands.execute.bind(commands);
    commands.execute = async (nom, options) => {
      const contexte = shell.currentWidget?.context;
      if (nom !== "apputils:print" || !contexte?.path.endsWith(".ipynb")) return executer(nom, options);
      const onglet = open();
      if (contexte.model.dirty) await contexte.save();
      const chemin = contexte.path.split("/").map(encodeURIComponent).join("/");
      onglet.location = `${serviceManager.serverSettings.baseUrl}nbconvert/html/${chemin}?imprimer`;
    };
  }

  async function activate(application, rendu) {
    if (window.livrerVoila) return livrerVoila({ application, rendu });
    imprimerParNotrePage(application);
    (await import(adresse)).accompagner(application);
  }

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.cartes = {
    init: (modules) => (partages = modules),
    async get() {
      const [version] = Object.values(partages["@jupyterlab/rendermime"]);
      const { IRenderMimeRegistry } = (await version.get())();
      const requires = [IRenderMimeRegistry];
      return () => ({ id: "cartes:carnet", autoStart: true, requires, activate });
    },
  };
}
