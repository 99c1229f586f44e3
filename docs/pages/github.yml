# À copier dans .github/workflows/ : construit le site et le publie sur GitHub Pages.
name: Site
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  publier:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.publication.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      # Pour publier vos carnets, ajoutez à cette ligne : --depuis cours
      # Seul ce que nomme cours/a-publier.txt est alors exécuté et publié.
      - run: python3 lancer.py site public
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
      - id: publication
        uses: actions/deploy-pages@v5
