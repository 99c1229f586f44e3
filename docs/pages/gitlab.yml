# À copier sous le nom .gitlab-ci.yml : construit le site et le publie sur GitLab Pages.
pages:
  image: python:3.12
  script:
    - apt-get update && apt-get install -y --no-install-recommends npm
    # Pour publier vos carnets, ajoutez à cette ligne : --depuis cours
    # Seul ce que nomme cours/a-publier.txt est alors exécuté et publié.
    - python lancer.py site public
    # GitLab ne compresse rien de lui-même : sans ces copies, le site pèse deux fois plus.
    - find public -regextype posix-extended -regex '.*\.(html|js|json|wasm|css)' -exec gzip -k {} +
  artifacts:
    paths: [public]
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
