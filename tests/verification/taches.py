"""Model-written exercises that list no mistake: a teacher's answer, cases, and pupils' answers."""

LISTS = [[3], [1, 4], [5, 2, 2], [-2, -7, -5], [4, 9, 1, 9, 0], [0, 3, 3, 8, 1, 2]]
WORDS = ["a", "kayak", "ab", "ressasser", "abca", "belote", ""]
SORTED = [(x, s) for s in ([], [4], [1, 5, 10], [2, 4, 4, 7, 9]) for x in (0, 4, 5, 11)]

TASKS = {
    "maximum": (
        "def maximum(t):\n    return max(t)",
        [(t,) for t in LISTS],
        """
def maximum(t):
    m = t[0]
    for i in range(1, len(t)):
        if t[i] > m:
            m = t[i]
    return m
""",
    ),
    "moyenne": (
        "def moyenne(t):\n    return sum(t) / len(t)",
        [(t,) for t in LISTS],
        """
def moyenne(notes):
    total = 0
    n = 0
    for note in notes:
        total += note
        n = n + 1
    return total / n
""",
    ),
    "place": (
        "def place(x, t):\n    return len([y for y in t if y < x])",
        SORTED,
        """
def place(x, t):
    for i in range(len(t)):
        if x <= t[i]:
            return i
    return len(t)
""",
        """
def place(x, t):
    g = 0
    d = len(t)
    while g < d:
        m = (g + d) // 2
        if t[m] < x:
            g = m + 1
        else:
            d = m
    return g
""",
    ),
    "palindrome": (
        "def palindrome(mot):\n    return mot == mot[::-1]",
        [(w,) for w in WORDS],
        """
def palindrome(mot):
    i = 0
    j = len(mot) - 1
    while i < j:
        if mot[i] != mot[j]:
            return False
        i += 1
        j -= 1
    return True
""",
    ),
    "sans_doublon": (
        "def sans_doublon(t):\n    return list(dict.fromkeys(t))",
        [(t,) for t in [*LISTS, []]],
        """
def sans_doublon(t):
    vus = []
    for x in t:
        if x not in vus:
            vus.append(x)
    return vus
""",
    ),
    "trier": (
        "def trier(t):\n    t.sort()",
        [(t,) for t in [*LISTS, []]],
        """
def trier(t):
    for i in range(len(t) - 1):
        k = i
        for j in range(i + 1, len(t)):
            if t[j] < t[k]:
                k = j
        t[i], t[k] = t[k], t[i]
""",
    ),
    "effectifs": (
        "def effectifs(mot):\n    return {c: mot.count(c) for c in mot}",
        [(w,) for w in WORDS],
        """
def effectifs(mot):
    d = {}
    for c in mot:
        if c in d:
            d[c] += 1
        else:
            d[c] = 1
    return d
""",
    ),
    "binaire": (
        "def binaire(n):\n    return f'{n:b}'",
        [(n,) for n in (0, 1, 2, 5, 6, 64, 255, 123456789)],
        """
def binaire(n):
    if n < 2:
        return str(n)
    debut = binaire(n // 2)
    return debut + str(n % 2)
""",
    ),
}
