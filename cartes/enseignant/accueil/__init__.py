"""Les activités du kit, telles que les présentent le carnet d'accueil et le site."""
