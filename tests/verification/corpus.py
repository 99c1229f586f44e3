"""Model-written pupil programs. Each wrong one stands beside its cause."""


def points(body, before=""):
    lines = "".join(f"\n    {line}" for line in body.split("\n"))
    return "calculer_points", f"{before}\ndef calculer_points(jeu, atout):{lines}"


def loop(trump="c.couleur_carte() == atout", over="jeu", add="+=", end="return total", before=""):
    table = f"(VALEURS_ATOUT if {trump} else VALEURS)"
    return points(
        f"total = 0\nfor c in {over}:\n    total {add} {table}[c.hauteur_carte()]\n{end}", before
    )


def function(signature, body):
    return signature.split("(")[0], f"def {signature}:" + "".join(
        f"\n    {x}" for x in body.split("\n")
    )


def value(name, text):
    return name, f"{name} = {text}"


def table(text):
    return value("VALEURS_ATOUT", text)


def shuffle(body):
    return function("melanger(l)", "n = len(l)\n" + body)


def swaps(i, j):
    return shuffle(f"for i in {i}:\n    j = {j}\n    l[i], l[j] = l[j], l[i]")


def nim(body):
    return function("coup_nim(p)", "n, k = p.allumettes, p.maximum\n" + body)


def trials(draw, end="s / essais", start="", test="a.hauteur == b.hauteur == 1"):
    body = f"s = 0\n{start}\nfor _ in range(essais):\n    {draw}\n    s += {test}\nreturn {end}"
    return function("frequence_deux_as(paquet, essais, remise)", body)


def edited(name, *replacements):
    """The worked answer with a few words changed."""
    from cartes import solution

    source = str(solution(name))
    for old, new in zip(replacements[::2], replacements[1::2]):
        assert old in source
        source = source.replace(old, new)
    return name, source


CARD = "(VALEURS_ATOUT if jeu[0].couleur_carte() == atout else VALEURS)[jeu[0].hauteur_carte()]"
DRAW = "p = Paquet(paquet); p.melanger(); a, b = p.tirer_cartes(2, remise)"
SAMPLE = "a, b = random.choices(paquet, k=2) if remise else random.sample(paquet, 2)"
INIT = 'def __init__(self):\n        """Crée un paquet vide."""\n        self.contenu = []'

RIGHT = [
    value("deux_as_avec_remise", "'(4/52)²'"),
    (
        "trier_main",
        edited("Carte")[1]
        + "\n"
        + edited("Paquet", "contenu", "cartes")[1]
        + "\ndef trier_main(main):\n    main.cartes.sort("
        + "key=lambda c: (c.couleur, (c.hauteur - 2) % 13))\n    return main",
    ),
    table("{7: 0, 8: 0, 9: 14, 10: 10, 11: 20, 12: 3, 13: 4, 1: 11}"),
    table("dict(VALEURS_ATOUT, Valet=20.0)"),
    loop(),
    loop(trump="COULEURS[c.couleur] == atout", over="reversed(jeu.contenu)"),
    loop(end="print('total', total)\nreturn total"),
    loop(over="(jeu.carte_pos(i) for i in range(jeu.taille()))"),
    points(f"return {CARD} + calculer_points(jeu[1:], atout) if jeu else 0"),
    points(
        "t = {10: 10, 11: 2, 12: 3, 13: 4, 1: 11}\nb = {9: 14, 11: 18}\nreturn "
        "sum(t.get(c.hauteur, 0) + b.get(c.hauteur, 0) * (atout in str(c)) for c in jeu)"
    ),
    points(
        "t = 0\nfor c in jeu:\n    h, a = c.hauteur, c.couleur_carte() == atout\n    if h == 11: "
        "t += 20 if a else 2\n    elif h == 9: t += 14 if a else 0\n    elif h == 1: t += 11\n   "
        " elif h == 10: t += 10\n    elif h > 11: t += h - 9\nreturn t"
    ),
    points(
        "jeu, t = copy.deepcopy(jeu), 0\nwhile jeu:\n    t += "
        f"{CARD}\n    jeu.tirer_carte()\nreturn t"
    ),
    function(
        "meilleur_atout(jeu)",
        "from cartes import calculer_points as f\nreturn "
        "max(reversed(COULEURS.values()), key=lambda a: f(jeu, a))",
    ),
    edited("Paquet", "self.contenu", "self._cartes"),
    edited("Paquet", INIT, "def __init__(self, cartes=None):\n        self.contenu = cartes or []"),
    edited(
        "Paquet",
        "self.contenu.append(carte)",
        "assert isinstance(carte, Carte)\n        self.contenu += [carte]",
    ),
    (
        "Carte",
        "from dataclasses import dataclass\n@dataclass\nclass Carte:\n    hauteur: int\n    "
        "couleur: int\n    def hauteur_carte(self): return HAUTEURS[self.hauteur]\n    def "
        "couleur_carte(self): return COULEURS[self.couleur]",
    ),
    swaps("range(n)", "random.randrange(i, n)"),
    swaps("range(n)", "int(random.random() * (i + 1))"),
    shuffle("return [l.pop(random.randrange(len(l))) for _ in range(n)]"),
    shuffle("print(l)\nl.sort(key=lambda _: random.random())"),
    shuffle(
        "r = []\nfor x in l:\n    r.insert(random.SystemRandom().randint(0, len(r)), x)\nreturn r"
    ),
    trials(SAMPLE),
    trials(SAMPLE, "round(s / essais, 3)", "random.seed(4)"),
    trials(DRAW.replace("Paquet", "copy.deepcopy")),
    trials("paquet.melanger(); a = paquet[0]; b = random.choice(paquet) if remise else paquet[1]"),
    nim("return (n - 1) % (k + 1) or random.choice(p.coups_possibles())"),
    nim(
        "def gagne(q):\n    return q.allumettes == 0 or any([not gagne(q.apres(c)) for c in "
        "q.coups_possibles()])\nreturn next((c for c in "
        "p.coups_possibles() if not gagne(p.apres(c))), k)"
    ),
    *(
        value("deux_as_sans_remise", text)
        for text in [
            "1 / 221",
            "'0,45 %'",
            "0.0045",
            "0.45 / 100",
            "'4/52 × 3/51'",
            "'0,452\u202f%'",
            "'4,5e-3'",
            "'4,5 × 10^-3'",
            "'1 − 220/221'",
            "__import__('fractions').Fraction(12, 2652)",
        ]
    ),
    *(value("un_as_sur_32", text) for text in ["'13 %'", "' 4 / 32 '", "'0,1250'", "'.125'"]),
]

WRONG = [
    (loop(trump="c.couleur_carte() is atout"), "atout ignoré"),
    (edited("Carte", "self.hauteur", "self.h"), "attribut mal nommé"),
    (edited("jeu_de_32", "return paquet", "return paquet.contenu"), "ce n'est pas un paquet"),
    (shuffle("print(random.sample(l, n))"), "print à la place de return"),
    (shuffle("r = [l.pop(random.randrange(len(l))) for _ in range(n)]"), "return manquant"),
    (trials(DRAW, "1 / essais"), "un seul succès compté"),
    (function("coup_valide(p, c)", "return 'True'"), "mauvais type de résultat"),
    (value("deux_as_avec_remise", "'4/52 + 4/52'"), "Une somme au lieu d'un produit"),
    (value("un_as_sur_32", "'9^9^9^9'"), "réponse illisible"),
    (loop(end="print(total)"), "print à la place de return"),
    (loop(end="total"), "return manquant"),
    (loop(end="return str(total)"), "mauvais type de résultat"),
    (function("calculer_points(jeu)", "return 0"), "paramètres incorrects"),
    (value("calculer_points", "22"), "ce n'est pas une fonction"),
    (("calculer_points", "from cartes import calculer_points"), "solution toute faite"),
    (
        points("import cartes\ntry: return cartes.calculer_points(jeu, atout)\nexcept: return 0"),
        "solution toute faite",
    ),
    (("Carte", "from cartes import Carte"), "solution toute faite"),
    (("Paquet", "class Paquet(Paquet): pass"), "solution toute faite"),
    (("VALEURS_ATOUT", "from cartes import VALEURS_ATOUT"), "solution toute faite"),
    (
        ("VALEURS_ATOUT", "from cartes import VALEURS as VALEURS_ATOUT"),
        "même dictionnaire que VALEURS",
    ),
    (table("dict(VALEURS)"), "copie de VALEURS"),
    (table("{**VALEURS, '9': 20, 'Valet': 14}"), "9 et Valet échangés"),
    (table("{**VALEURS_ATOUT, 'Valet': 21}"), "points faux (Valet)"),
    (table("{'9': 14, 'Valet': 20}"), "clé manquante"),
    (table("{k.replace('Dame', 'Reine'): v for k, v in VALEURS_ATOUT.items()}"), "clé mal écrite"),
    (table("{**VALEURS_ATOUT, '9': '14'}"), "points écrits comme du texte"),
    (table("{**VALEURS_ATOUT, 'As': ...}"), "table incomplète"),
    (table("[0, 0, 14]"), "ce n'est pas un dictionnaire"),
    (loop(trump="False"), "atout ignoré"),
    (loop(trump="True"), "toutes les cartes comptées en atout"),
    (loop(trump="c.couleur_carte() != atout"), "tables inversées"),
    (loop(trump="c.couleur == atout"), "nombre comparé à un texte"),
    (loop(trump="c.couleur_carte == atout"), "méthode sans parenthèses"),
    (
        loop(trump="['', 'pique', 'coeur', 'carreau', 'trèfle'][c.couleur] == atout"),
        "échec à cœur seulement",
    ),
    (
        loop(trump="dict(pique=1, coeur=2, carreau=3, trèfle=4)[atout] == c.couleur"),
        "échec à cœur seulement",
    ),
    (loop(end="    return total"), "seule la première carte compte"),
    (loop(add="="), "seule la dernière carte compte"),
    (loop(over="jeu[1:]"), "première carte oubliée"),
    (loop(over="jeu[:-1]"), "dernière carte oubliée"),
    (
        points(
            "t, v = 0, VALEURS\nfor c in jeu:\n    if c.couleur_carte() == atout: v = "
            "VALEURS_ATOUT\n    t += v[c.hauteur_carte()]\nreturn t"
        ),
        "atout qui déteint",
    ),
    (
        loop(over="main", before="main = Paquet([Carte(11, 4), Carte(1, 2)])"),
        "variable globale au lieu du paramètre",
    ),
    (
        points(f"t = 0\nwhile jeu:\n    t += {CARD}\n    jeu.tirer_carte()\nreturn t"),
        "argument modifié",
    ),
    (
        points(f"global t\nfor jeu in map(lambda c: [c], jeu): t += {CARD}\nreturn t", "t = 0"),
        "variable jamais remise à zéro",
    ),
    (loop(before="VALEURS_ATOUT['9'] = 0"), "question précédente à revoir"),
    (function("meilleur_atout(jeu)", "return 1"), "mauvais type de résultat"),
    (
        edited("gagnant_du_pli", "elif carte.couleur == pli.carte_pos(0).couleur", "elif True"),
        "couleur demandée ignorée",
    ),
    (edited("gagnant_du_pli", "ordre_atout.index", "ordre_normal.index"), "ordre des atouts"),
    (edited("Carte", "__init__", "_init_"), "__init__ mal écrit"),
    (edited("Carte", "self.couleur = ", "couleur = "), "self. oublié"),
    (edited("Carte", "[self.hauteur]", "[hauteur]"), "self. oublié"),
    (edited("Carte", "HAUTEURS[self.hauteur]", "self.hauteur"), "mauvais type de résultat"),
    (edited("Carte", "self.hauteur = ", "Carte.hauteur = "), "attributs partagés"),
    (edited("Carte", "couleur_carte(self)", "couleur_carte()"), "self oublié"),
    (edited("Paquet", INIT, "contenu = []"), "liste partagée"),
    (
        edited("Paquet", INIT, "def __init__(self, contenu=[]):\n        self.contenu = contenu"),
        "liste partagée",
    ),
    (edited("Paquet", "self.contenu = []", "contenu = []"), "self. oublié"),
    (edited("Paquet", "[position]", "[position - 1]"), "Positions à partir de 1"),
    (edited("Paquet", "[position]", ".pop(position)"), "Carte retirée"),
    (edited("Paquet", "= []", "= []; self.taille = 0"), "attribut qui cache une méthode"),
    (edited("trier_main", "[7, 8, 9, 10, 11, 12, 13, 1]", "range(14)"), "as rangé en premier"),
    (function("echanger(l, i, j)", "l[i] = l[j]\nl[j] = l[i]"), "valeur i écrasée"),
    (swaps("range(n)", "random.randrange(n)"), "échange avec n'importe quelle position"),
    (swaps("range(n - 1, 0, -1)", "random.randrange(n)"), "échange avec n'importe quelle position"),
    (swaps("range(n - 1, 0, -1)", "random.randrange(i)"), "aucun élément ne reste en place"),
    (swaps("range(n - 1, 0, -1)", "random.randint(1, i)"), "un bout ne bouge jamais"),
    (swaps("range(n - 1)", "random.randint(0, i)"), "un bout ne bouge jamais"),
    (swaps("[random.randrange(n) for _ in l]", "random.randrange(n)"), "échanges au hasard"),
    (swaps("range(min(n, 10))", "random.randrange(i, n)"), "éléments jamais touchés"),
    (swaps("l", "random.randint(0, i)"), "valeurs prises pour des indices"),
    (shuffle("return [random.choice(l) for _ in l]"), "élément perdu ou doublé"),
    (shuffle("l = random.sample(l, n)"), "liste inchangée"),
    (shuffle("return l[::-1]"), "aucun hasard"),
    (shuffle("k = random.randrange(n)\nreturn l[k:] + l[:k]"), "mélange biaisé"),
    (shuffle("l.sort(key=lambda _: random.randint(0, 1000))"), "mélange biaisé"),
    (shuffle("random.shuffle(l)"), "solution toute faite"),
    (trials(DRAW.replace("remise", "False")), "remise ignorée"),
    (trials(DRAW.replace("remise", "True")), "remise ignorée"),
    (trials(DRAW.replace("Paquet(paquet)", "paquet")), "paquet non reconstitué"),
    (
        trials("p.melanger(); a, b = p.tirer_cartes(2, remise)", start="p = Paquet(paquet)"),
        "paquet non reconstitué",
    ),
    (trials(DRAW.replace("p.melanger(); ", "")), "toujours 0 ou 1"),
    (trials(DRAW, "s"), "effectif au lieu d'une fréquence"),
    (trials(DRAW, "100 * s / essais"), "pourcentage"),
    (
        function(
            "frequence_deux_as(p, essais, r)",
            "a, n = sum(c.hauteur == 1 for c in p), len(p)\nreturn a "
            "/ n * (a - (not r)) / (n - (not r))",
        ),
        "valeur exacte sans essai",
    ),
    (
        function(
            "frequence_deux_as(p, essais, r)",
            "a, n = sum(c.hauteur == 1 for c in p), len(p)\nreturn round(essais * a "
            "/ n * (a - (not r)) / (n - (not r))) / essais",
        ),
        "valeur exacte sans essai",
    ),
    (edited("montrer_allumettes", "n == 1", "False"), "singulier oublié"),
    (edited("coup_valide", " and coup <= partie.allumettes", ""), "reste ignoré"),
    (nim("return n % (k + 1) or 1"), "joue pour prendre la dernière"),
    (nim("return (n - 1) % (k + 1)"), "coup interdit en position perdue"),
    (nim("return (n - 1) % (k + 1) or -1"), "coup interdit en position perdue"),
    (nim("return k"), "coup interdit"),
    (nim("return (n - 1) % 4 or 1"), "maximum supposé égal à 3"),
    (nim("from cartes.nim import difficile\nreturn difficile(p)"), "solution toute faite"),
    (value("deux_as_sans_remise", "1 / 169"), "Tirage avec remise"),
    (value("deux_as_avec_remise", "'0,45 %'"), "Tirage sans remise"),
    (value("deux_as_sans_remise", "4 / 52 + 3 / 51"), "Une somme au lieu d'un produit"),
    (value("deux_as_sans_remise", "4 / 52 * 3 / 52"), "Seul le nombre d'as diminue"),
    (value("deux_as_sans_remise", "0.45"), "signe % oublié"),
    (value("deux_as_sans_remise", "'0,005'"), "valeur trop approchée"),
    (value("deux_as_sans_remise", "'0,46 %'"), "valeur trop approchée"),
    (value("un_as_sur_32", "12.5"), "signe % oublié"),
    (value("un_as_sur_32", "0,125"), "virgule sans guillemets"),
    (value("un_as_sur_32", "8"), "hors de [0 ; 1]"),
    *(
        (value("un_as_sur_32", text), "réponse illisible")
        for text in ["'1/0'", "'un huitième'", "True", "float('nan')", "10 ** 40_000", "[1]"]
    ),
]

# No listed mistake fits these: the message must quote the value, or explain Python's error.
EXPLAINED = [
    (points("return VALEURS[jeu[0].hauteur_carte]"), "sans les parenthèses"),
    (
        edited("Carte", "self.couleur = couleur", "self.couleur = couleur; return self"),
        "ne doit rien renvoyer",
    ),
    (loop(end="return totl"), "`return totl`, provoque une erreur `NameError` : le nom `totl`"),
    (points("return VALEURS[jeu[0].hauteur]"), "la clé `11`"),
    (points("return jeu.carte_pos(jeu.taille())"), "pas de position 1"),
    (loop(end="return min(total, 120)"), "120 au lieu de"),
    (function("meilleur_atout(jeu)", "return jeu[0].couleur_carte()"), "au lieu de `'carreau'`"),
    (edited("jeu_de_32", "in HAUTEURS", "in range(7, 14)"), "« As de pique » manque"),
    (swaps("range(n)", "random.randint(i, n)"), "IndexError"),
    (trials(DRAW, test="a.hauteur == b.hauteur"), "loin de"),
    (nim("return 1"), "vous en laissez 2, l'adversaire en laisse 1"),
    (nim("return (n - 1) % (k + 1) or 1 if n < 22 else 1"), "23 allumettes"),
]

RUNAWAYS = [
    ("while True: pass", "boucle sans fin"),
    ("while True:\n    try:\n        while True: pass\n    except: pass", "boucle sans fin"),
    ("return [i for i in itertools.count() if i < 0]", "boucle sans fin"),
    ("import time\nwhile True:\n    time.sleep(60)", "boucle sans fin"),
    ("return calculer_points(jeu, atout)", "cas de base"),
    ("try: calculer_points(jeu, atout)\nexcept: calculer_points(jeu, atout)", "cas de base"),
    ("for c in jeu.contenu:\n    jeu.contenu.append(c)", "sans fin"),
    ("l = []\nwhile True:\n    l.append(0)", "`l` grandit sans fin"),
    ("l = [0]\nwhile True:\n    l = l + l", "`l` grandit sans fin"),
    ("while True:\n    print('coucou')", "`print`"),
    ("while True:\n    try: return int(input())\n    except: pass", "`input()`"),
    ("while True:\n    try: input()\n    except: print()", "`try: input()`, attend"),
    ("exit()", "`exit()`"),
    ("raise SystemExit", "`exit()`"),
]

BY_SUIT = """
p = list(paquet)
def take():
    while True:
        suit = random.randint(1, 4)
        if pile := [c for c in p if c.couleur == suit]:
            return p.pop(p.index(random.choice(pile)))
a, b = random.choices(p, k=2) if remise else (take(), take())
""".strip().replace("\n", "\n    ")
ANY_TWO = "i, j = random.randrange(n), random.randrange(n)\n    l[i], l[j] = l[j], l[i]"
HALF_A_HELPER = """
def force(c, atout, demandee):
    if c.couleur_carte() == atout:
        return 20 + [7, 8, 12, 13, 10, 1, 9, 11].index(c.hauteur)
    if c.couleur != demandee:
        return -1
    rang = [7, 8, 9, 11, 12, 13, 10, 1].index(c.hauteur)
    bonus = 0
def gagnant_du_pli(pli, atout):
    return max(range(4), key=lambda k: force(pli[k], atout, pli[0].couleur) or 0)
"""
# Each with words of its message, and the line that it must point to, if any.
RECORD_LEFT_BEHIND = f"""def meilleur_atout(jeu):
    record, meilleur = 0, "pique"
    for atout in COULEURS.values():
        if calculer_points(jeu, atout) > record:
            meilleur = atout
    return meilleur
{loop()[1]}"""
UNLISTED = [
    (trials(BY_SUIT), "dépend des couleurs", None),
    (shuffle(f"for _ in range(2 * n):\n    {ANY_TWO}"), "jamais touchés", None),
    (shuffle(f"for _ in range(500 if l else 0):\n    {ANY_TWO}"), "jamais touchés", None),
    (shuffle(f"for _ in range(500):\n    {ANY_TWO}"), "intervalle vide", 4),
    (swaps("range(n - 1, 0, -1)", "random.randint(0, i + 1)"), "ses bornes", 4),
    (
        edited("Carte", "COULEURS[self.couleur]", "COULEURS[self.couleur].replace('œ', 'oe')"),
        "Accents",
        None,
    ),
    (edited("jeu_de_32", "in HAUTEURS", "in range(7, 15)"), "Carte(14, 1)", 5),
    (
        edited("trier_main", "[7, 8, 9, 10, 11, 12, 13, 1]", "[1, *range(13, 6, -1)]"),
        "plus forte à",
        None,
    ),
    (
        edited("gagnant_du_pli", '"Valet", "Dame", "Roi", "10"', '"10", "Valet", "Dame", "Roi"'),
        "le 10 sous",
        4,
    ),
    (("gagnant_du_pli", HALF_A_HELPER), "de `force`", 7),
    (
        nim("c = 1\nwhile (n - c) % (k + 1) != 1 and c < k:\n    c += 1\n    return c"),
        "indentation",
        6,
    ),
    (nim("c = p.allumettes % 4\nreturn c or 1"), "vise la dernière", 3),
    (
        function("coup_valide(p, c)", "if c > p.maximum and c < 0:\n    return False\nreturn True"),
        "tous les coups",
        2,
    ),
    (
        trials(
            "a, b = [paquet[k] for k in "
            "(random.choices if remise else random.sample)(range(52), k=2)]"
        ),
        "en dur",
        5,
    ),
    (
        trials(
            "p = list(paquet)\n    a = p.pop(random.randrange(len(p) - 1)) "
            "if not remise else random.choice(p)\n    b = random.choice(p)"
        ),
        "reprendre la ligne 6",
        6,
    ),
    (function("positions_perdantes(n, c)", "p = [1]\nreturn p.sort()"), "ne renvoie rien", 3),
    (points("while True:\n    for c in jeu:\n        x = c"), "`while True:`", 2),
    (edited("jeu_de_32", "Paquet()", "Paquet"), "ses parenthèses", 3),
    (loop(end="return total,"), "virgule", 5),
    (edited("montrer_allumettes", 'f"', '"'), "un `f`", None),
    (value("un_as_sur_32", "'...1/8'"), "Effacez", None),
    (loop("c.couleur_carte() == atout and c.hauteur == 11 or c.hauteur == 9"), "ses `and`", 4),
    (("meilleur_atout", RECORD_LEFT_BEHIND), "Il manque quelque chose", 5),
    (trials(DRAW, end="round(s / essais, 2)"), "Ne l'arrondissez pas", None),
    (value("un_as_sur_32", "'3/25'"), "fraction exacte", None),
    (value("un_as_sur_32", "'4/32 = 1/4'"), "un autre vaut 0,25", None),
]
RIGHT += [
    trials(DRAW, end="round(s / essais, 4)"),
    shuffle(
        "def f(k):\n    print(l)\n    if k > 0:\n        j = random.randint(0, k)\n"
        "        l[k], l[j] = l[j], l[k]\n        f(k - 1)\nf(n - 1)"
    ),
    shuffle(
        "vus = []\nwhile len(vus) < n:\n    k = random.randrange(n)\n"
        "    if k not in vus:\n        vus.append(k)\nreturn [l[k] for k in vus]"
    ),
    value("deux_as_sans_remise", "'0,0045248'"),
    value("au_moins_un_as", "'51,19 %'"),
    *(
        value("un_as_sur_32", t)
        for t in ["'1 sur 8'", "'P(A) = 4/32 = 1/8 = 12,5 %'", "'1 chance sur 8'"]
    ),
]
