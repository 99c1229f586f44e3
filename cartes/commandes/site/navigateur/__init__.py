"""Ce qui s'exécute dans le navigateur, sous Pyodide."""
