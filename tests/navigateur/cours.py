"""An ordinary teacher's lesson, model-written, with all that tends to break."""

from base64 import b64encode
from io import BytesIO

import nbformat
from nbformat.v4 import new_code_cell as code
from nbformat.v4 import new_markdown_cell as markdown
from PIL import Image

PICTURES = {
    "cours/a.png": "red",
    "cours/l'urne.png": "green",
    "cours/urne (1).png": "blue",
    "cours/dé #2.gif": "orange",
    "images/a.png": "purple",
}
SHOWN = """## Des images

![x](a.png "titre") ![x](l'urne.png) ![x](<urne (1).png>) ![x](urne%20(1).png)
<img src="dé %232.gif" width="60"> ![x](../images/a.png) ![x](attachment:ma%20photo.png)
"""
FORMULAS = r"""## Des formules

Pour $x \in \R$, on a $a*b*c < 1$ et \\(u_n\\) :

$$\begin{aligned} (x+1)^2 &= x^2 + 2x + 1 \\ &\geqslant 2x \end{aligned}$$

\begin{array}{|c|c|c|}
\hline k & 0 & 1 \\ \hline P(X=k) & 0{,}25 & \dfrac{3}{4} \\ \hline \end{array}
"""
TABLE = """## Un tableau
Sans ligne vide :
| $x$ | $|x|$ |
|--|--|
| −2 | 2 |

<div class="alert alert-info"><center>Un encadré que rien ne referme
"""
SLIDER = """import matplotlib.pyplot as plt
from ipywidgets import interact

@interact(n=(1, 5))
def tracer(n=2):
    print("n vaut", n)
    plt.figure(figsize=(6, 2.5))
    plt.bar(range(n), range(1, n + 1))
    plt.show()"""
WIDE = f"""{"|lettre" * 12}|fin du tableau|
{"|--" * 13}|

<blockquote style="background-color: #00f">

$${"a + " * 30} 2026$$

</blockquote>"""


def picture(colour, kind="png"):
    file = BytesIO()
    Image.new("RGB", (90, 60), colour).save(file, kind)
    return file.getvalue()


def write_lesson(folder):
    for name, colour in PICTURES.items():
        (folder / name).parent.mkdir(exist_ok=True, parents=True)
        (folder / name).write_bytes(picture(colour, name[-3:]))
    attached = {"ma%20photo.png": {"image/png": b64encode(picture("teal")).decode()}}
    stale = nbformat.v4.new_output("stream", text="un vieux résultat")
    cells = [
        markdown("# Mon cours\n\n[Aller au tableau](#Un-tableau)"),
        markdown(r"Note privée $\newcommand{\R}{\mathbb{R}}$", metadata={"tags": ["carnet"]}),
        markdown(SHOWN, attachments=attached),
        markdown(FORMULAS),
        markdown(TABLE),
        markdown("## Des accidents\n\n![x](attachment:perdue.png) Le texte reste."),
        code("int('douze')", metadata={"tags": ["raises-exception"]}),
        code("1 / 0"),
        code("%pip install sympy\nprint(6 * 7)", outputs=[stale]),
        markdown("## Un curseur"),
        code(SLIDER),
        markdown("## Un vote"),
        code("from cartes.widgets import vote\nvote('Pile ou face ?', ['Pile', 'Face'], 'Pile')"),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "cours/Mon cours.ipynb")
    question = code('from cartes import verifier\nverifier("coup_nim", ...)')
    sheet = nbformat.v4.new_notebook(cells=[cells[2], question])
    nbformat.write(sheet, folder / "cours/Ma fiche.ipynb")
    (folder / "a-publier.txt").write_text("cours/Mon cours.ipynb\ncours/Ma fiche.ipynb")


def assert_whole(page):
    """What the projector, paper and the site must all hold."""
    main = page.locator("main")
    page.wait_for_function("[...document.images].every((image) => image.complete)")
    widths = main.locator(".prose img").evaluate_all("(all) => all.map((i) => i.naturalWidth)")
    assert widths == [90] * 7
    assert main.locator("mjx-mtable").count() == 2
    assert not main.locator("mjx-merror, mjx-mtext[style*=red]").count()
    assert main.locator("math mi[mathvariant=double-struck]").count() == 1
    assert main.locator("mjx-itable mjx-mtd[style*=border]").count()
    assert main.locator("th").count() == 2 and not main.locator(".alert h2").count()
    assert main.locator("p.erreur").count() == 1
    text = "".join(main.locator(".prose, .sortie").all_text_contents())
    assert not {"$", "&", "\\"} & set(text) and "vieux" not in text
    for words in ("perdue.png", "Le texte reste", "ValueError", "Rien ne s'installe", "42"):
        assert words in text
