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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # Pour publier vos carnets, ajoutez à cette ligne : --depuis cours
      - run: python lancer.py site public
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public
      - id: publication
        uses: actions/deploy-pages@v4
