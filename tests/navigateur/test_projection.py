"""« Projeter », as a teacher meets it."""

import time
from urllib.request import urlopen

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell as code
from nbformat.v4 import new_markdown_cell as markdown
from playwright.sync_api import expect

from cartes.enseignant.commun.kit import EDITION
from tests.navigateur.cours import WIDE, assert_whole, write_lesson
from tests.navigateur.labo import (
    PANEL,
    find_browser,
    legibility_faults,
    open_lab,
    projected,
    running_lab,
)
from tests.outils import ROOT

pytestmark = pytest.mark.skipif(not find_browser(), reason="needs Chromium or Chrome")
LESSONS = sorted(p.name for p in ROOT.glob("notebooks/*.ipynb") if p.stem != "bienvenue")
SIZES = [{"width": 1024, "height": 768}, {"width": 1920, "height": 1080}]
NEW = f"edition-{EDITION}/notebooks"
STEP = {"metadata": {"tags": ["etape"]}}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """It holds a lesson of release 1, so everything here also runs after an upgrade."""
    folder = tmp_path_factory.mktemp("projection é")
    (folder / "notebooks").mkdir()
    lesson = (ROOT / "tests/promesses/sample/release_1/remise.py").read_text(encoding="utf-8")
    cells = [markdown("# Remise"), code(lesson), markdown("## À retenir")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "notebooks/remise.ipynb")
    return folder


@pytest.fixture(scope="module")
def server(folder):
    with open_lab(folder) as lab:
        yield lab


@pytest.fixture
def lab(server):
    server.page.set_viewport_size(SIZES[0])
    server.errors.clear()
    server.requests.clear()
    yield server
    here = (server.server["url"], "data:", "blob:")
    assert [url for url in server.requests if not url.startswith(here)] == []


@pytest.fixture
def show(lab, folder):
    def project(*cells):
        nbformat.write(nbformat.v4.new_notebook(cells=list(cells)), folder / "mon essai é.ipynb")
        return lab.project("mon essai é.ipynb")

    return project


def kernels(lab):
    headers = {"Authorization": f"token {lab.server['token']}"}
    answer = lab.page.request.get(f"{lab.server['url']}api/kernels", headers=headers)
    return {kernel["id"] for kernel in answer.json()}


def settle(page):
    """Waits for the kernel's answer, and then for the end of what it set moving."""
    page.evaluate(
        """async () => {
            await jupyterapp.widgetManager.kernel.requestKernelInfo();
            await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
            const finite = (a) => a.effect.getComputedTiming().endTime < Infinity;
            for (const animation of document.getAnimations().filter(finite)) animation.finish();
        }"""
    )


def walk(page, forward):
    """Yields at each stop, to the end of the lesson."""
    for _ in range(200):
        settle(page)
        yield page.inner_text("#compteur")
        if page.is_disabled("#avancer"):
            return
        forward()
    pytest.fail("the lesson never ends")


@pytest.mark.parametrize("name", LESSONS)
def test_every_step_is_legible_from_the_back(lab, name):
    step, page, faults = lab.project(f"{NEW}/{name}"), lab.page, {}
    assert page.locator(".erreur, .jp-RenderedText[data-mime-type*=error]").count() == 0
    for counter in walk(page, lambda: page.keyboard.press("PageDown")):
        for size in SIZES if page.viewport_size == SIZES[0] else SIZES[::-1]:
            page.set_viewport_size(size)
            settle(page)
            for _ in ("light", "dark"):
                for fault in legibility_faults(page):
                    faults.setdefault(f"{counter}: {fault}", size["width"])
                page.locator("#theme").dispatch_event("click")
        assert "$" not in step.inner_text()
    assert not faults, "\n".join(f"{fault} (at {width})" for fault, width in faults.items())
    assert lab.errors == []
    expect(page.locator("#panne")).to_be_hidden()


def test_one_click_from_the_welcome_page_then_arrows_and_mouse(lab):
    lab.page.goto(lab.server["url"])
    link = lab.page.locator(f"{PANEL} a[href*='/remise.ipynb']", has_text="Projeter")
    with lab.page.expect_popup() as popup:
        link.first.click(timeout=90_000)
    page = popup.value
    step = projected(page)
    assert page.url.endswith(f"{NEW}/remise.ipynb#1") and not page.locator(".cm-editor").count()
    tried = 0
    for counter in walk(page, lambda: page.keyboard.press("ArrowRight")):
        for button in step.get_by_role("button", name="+ 1", exact=True).all()[:1]:
            before = step.locator(".ecran").get_attribute("data-gestes")
            button.click()
            expect(step.locator(".ecran")).not_to_have_attribute("data-gestes", before)
            assert page.inner_text("#compteur") == counter
            tried += 1
    last, total = counter.split(" / ")
    assert tried and last == total and not page.locator("details:not([open], .repli *)").count()
    page.get_by_role("link", name="Carnet", exact=True).click()
    expect(page.locator(f"{PANEL} h1")).to_contain_text("remise", timeout=90_000)
    page.close()


def test_steps_answers_and_code(lab, show):
    step, page = (
        show(
            markdown("# Un <script>titre</script>", **STEP),
            markdown("Pour le carnet", metadata={"tags": ["carnet"]}),
            code("cache = 6", metadata={"tags": ["carnet"]}),
            markdown(
                "Combien ?\n\n<details><summary>Réponse</summary>\n\nSix\n\n</details>", **STEP
            ),
            code("import cartes\ncartes.devoiler(cache * 7)"),
            code("print('<b>', cache)", metadata={"tags": ["etape", "code"]}),
            markdown(f"[Le Nim]({NEW}/jeu_de_nim.ipynb)"),
        ),
        lab.page,
    )

    def after(key):
        page.keyboard.press(key)
        return " ".join(step.inner_text().split())

    assert step.inner_text().strip() == "Un"
    assert after("ArrowRight") == "Combien ? Réponse Réponse"
    assert after("PageDown") == "Combien ? Six Réponse"
    assert after("Space") == "Combien ? Six 42"
    assert after("ArrowLeft") == "Combien ? Six Réponse"
    page.get_by_role("button", name="Réponse →").click()
    page.get_by_role("button", name="Suite").click()
    page.get_by_role("button", name="Sombre").click()
    page.reload()
    assert projected(page).inner_text().split() == [
        "print('<b>',",
        "cache)",
        "<b>",
        "6",
        "Le",
        "Nim",
    ]
    page.get_by_role("button", name="Clair").click()
    page.get_by_role("button", name="Plein écran").click()
    page.wait_for_function("document.fullscreenElement")
    with page.expect_popup() as popup:
        page.get_by_role("link", name="Le Nim").click()
    expect(projected(popup.value).locator(".cartes")).to_be_visible()
    popup.value.close()
    page.set_viewport_size({"width": 390, "height": 800})
    expect(page.locator("#avancer")).to_be_in_viewport(ratio=1)


def test_a_field_keeps_the_arrows_but_not_the_remote(lab, show):
    source = "from ipywidgets import interact\n_ = interact(lambda n: print(n * n), n=(0, 10))"
    step = show(code(source, **STEP), markdown("Fin", **STEP))
    step.get_by_role("slider").press("ArrowRight")
    expect(step).to_contain_text("36")
    assert legibility_faults(lab.page) == []
    lab.page.keyboard.press("PageDown")
    expect(step).to_have_text("Fin", use_inner_text=True)


def test_a_dragged_slider_stays_visible_and_gives_the_arrows_back(lab, show):
    source = "from ipywidgets import interact\n_ = interact(lambda n: print(n * n), n=(0, 10))"
    step, page = show(code(source, **STEP), markdown("Fin", **STEP)), lab.page
    handle = step.get_by_role("slider")
    colour = handle.evaluate("(e) => getComputedStyle(e).backgroundColor")
    handle.hover()
    page.mouse.down()
    page.mouse.move(1000, 300, steps=3)
    handle.focus()
    expect(handle).to_have_css("background-color", colour)
    page.mouse.up()
    expect(step).to_contain_text("100")
    page.keyboard.press("ArrowRight")
    expect(step).to_have_text("Fin", use_inner_text=True)


def test_nim_keeps_its_keys_after_a_click_in_the_margin(lab, show):
    step = show(code("from cartes.widgets import jeu_de_nim\njeu_de_nim()"))
    lab.page.mouse.click(4, 300)
    lab.page.keyboard.press("7")
    expect(step.locator(".erreur")).to_contain_text("3")
    lab.page.keyboard.press("2")
    expect(step).to_contain_text("Il reste 19")


def test_the_arrows_reveal_and_hide_a_screens_answer(lab, show):
    step = show(code("from cartes.widgets import vote\nvote('Pile ?', ['Oui', 'Non'], 'Oui')"))
    for key, button in (("ArrowRight", "Cacher"), ("ArrowLeft", "Dévoiler")):
        lab.page.keyboard.press(key)
        expect(step.get_by_role("button", name=button)).to_be_visible()
    field = step.get_by_role("spinbutton").first
    field.click(position={"x": 25, "y": 12})
    lab.page.keyboard.type("12")
    expect(field).to_have_value("12")
    lab.page.keyboard.press("PageDown")  # from a remote, with the cursor still in the field
    expect(step).to_contain_text("12 bonnes réponses sur 12")


def test_a_whole_vote_with_keys_alone(lab, show):
    vote = "from cartes.widgets import vote\nvote('?', ['A', 'B', 'C'], 'B')"
    step = show(code(vote, **STEP), markdown("Fin", **STEP))
    for key in ["1", "2", "Enter", "1", "0", "ArrowDown", "3", "Enter", "ArrowRight"]:
        lab.page.keyboard.press(key)
    expect(step).to_contain_text("10 bonnes réponses sur 25")
    lab.page.keyboard.press("ArrowRight")
    expect(step).to_have_text("Fin", use_inner_text=True)


def test_a_screen_has_the_keyboard_at_once(lab):
    lab.project(f"{NEW}/table_de_tirage.ipynb")
    for _ in walk(lab.page, lambda: lab.page.keyboard.press("PageDown")):
        if lab.page.locator(".courante .cartes").count():
            break
    assert lab.page.evaluate("!!document.activeElement.closest('.cartes')")


def test_a_teachers_edit_shows(lab, folder):
    path = folder / NEW / "jeu_de_nim.ipynb"
    original, notebook = path.read_bytes(), nbformat.read(path, 4)
    notebook.cells.insert(0, code("print('Première', 2 + 2)", **STEP))
    nbformat.write(notebook, path)
    step = lab.project(f"{NEW}/jeu_de_nim.ipynb")
    path.write_bytes(original)
    expect(step).to_contain_text("Première 4")


def test_a_lesson_of_release_1(lab):
    lab.project("notebooks/remise.ipynb")
    assert len(set(walk(lab.page, lambda: lab.page.keyboard.press("PageDown")))) == 2
    assert lab.page.locator(".sortie, .cartes").count() and not lab.page.locator(".erreur").count()


def test_failures_are_told_in_french(lab, show):
    dying = "import os, ipywidgets\nb = ipywidgets.Button()\nb.on_click(lambda _: os._exit(1))\nb"
    step = show(code("1 / 0"), code("input()"), code(dying))
    expect(step.get_by_role("alert")).to_contain_text(["division par zéro", "au clavier"])
    step.get_by_role("button").click()
    expect(lab.page.locator("#panne")).to_be_visible()
    assert lab.page.goto(f"{lab.server['url']}voila/render/absent.ipynb").status == 404
    expect(lab.page.locator("body")).to_contain_text("introuvable")


def test_leaving_a_page_ends_its_kernel(lab, show):
    show(markdown("Bonjour"))
    kernel = lab.page.evaluate("jupyterapp.widgetManager.kernel.id")
    assert kernel in kernels(lab)
    lab.page.goto("about:blank")
    deadline = time.monotonic() + 20
    while kernel in kernels(lab):
        assert time.monotonic() < deadline
        time.sleep(0.2)


def test_the_first_step_shows_while_the_rest_runs(lab, folder):
    waiting = (
        "import os, time\nwhile not os.path.exists('go'):\n    time.sleep(0.05)\nprint('Fini')"
    )
    cells = [markdown("Début", **STEP), code(waiting, **STEP), code("x = 1", **STEP)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "lent.ipynb")
    step = lab.project("lent.ipynb", whole=False)
    expect(step).to_contain_text("Début")
    lab.page.keyboard.press("ArrowRight")
    expect(lab.page.locator("#avancer")).to_have_text("Un instant…")
    (folder / "go").touch()
    expect(step).to_contain_text("Fini")
    expect(lab.page.locator("#compteur")).to_have_text("2 / 2")


def test_a_cell_that_kills_python_costs_only_itself(lab, show):
    show(code("import os\nos._exit(1)", **STEP), markdown("La suite", **STEP))
    expect(lab.page.locator("p.erreur")).to_contain_text("Python s'est arrêté")
    expect(lab.page.locator(".etape").last).to_contain_text("La suite")


def test_a_teachers_own_lesson(lab, folder):
    write_lesson(folder)
    step = lab.project("cours/Mon cours.ipynb")
    assert_whole(lab.page)
    assert "Note privée" not in lab.page.content()
    step.get_by_role("link", name="Aller au tableau").click()
    expect(step.locator("table")).to_be_visible()
    lab.page.evaluate("location.hash = '6'")
    step.get_by_role("slider").press("ArrowRight")
    expect(step.locator(".vivant")).to_contain_text("n vaut 3")


def test_wide_things_fit_the_screen_and_a_box_keeps_its_ink(lab, show):
    step = show(markdown(WIDE))
    for wide in ("table", "mjx-math"):
        expect(step.locator(wide)).to_be_in_viewport(ratio=1)
    ink = "(box) => getComputedStyle(box).color"
    light = step.locator("blockquote").evaluate(ink)
    lab.page.evaluate("document.documentElement.classList.add('sombre')")
    assert step.locator("blockquote").evaluate(ink) == light != step.evaluate(ink)


@pytest.mark.parametrize("closed", [True, False])
def test_the_server_stops_at_once_in_mid_lesson(closed, tmp_path):
    endless = "import os\nopen('pid', 'w').write(str(os.getpid()))\nwhile True:\n    pass"
    nbformat.write(nbformat.v4.new_notebook(cells=[code(endless)]), tmp_path / "long.ipynb")
    with running_lab(tmp_path) as server:  # leaving this block fails if the server lingers
        page = urlopen(f"{server['url']}voila/render/long.ipynb?token={server['token']}")
        while not (tmp_path / "pid").is_file() or not (tmp_path / "pid").read_text():
            time.sleep(0.1)
        kernel = psutil.Process(int((tmp_path / "pid").read_text()))
        if closed:
            page.close()
            assert psutil.wait_procs([kernel], 20)[0]
    page.close()
    assert not kernel.is_running() or kernel.status() == psutil.STATUS_ZOMBIE


def test_no_token_no_page(lab):
    before, stranger = kernels(lab), lab.page.context.browser.new_page()
    stranger.goto(f"{lab.server['url']}voila/render/{NEW}/remise.ipynb")
    assert "/login" in stranger.url and kernels(lab) <= before
    stranger.close()


def test_the_legibility_check_sees_each_kind_of_fault(lab):
    drawing = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 400 99'>"
    drawing += "<text y='50' font-size='20'>réduit</text></svg>"
    lab.page.goto("about:blank")
    lab.page.set_content(
        f"""<body style="font-size:20px"><small>petit</small>
        <img width=200 src="data:image/svg+xml,{drawing}">
        <p style="width:30px;overflow:auto">interminable</p>
        <p>dessous<span style="margin-left:-40px">dessus</span></p>"""
    )
    found = "\n".join(legibility_faults(lab.page))
    for words in ('px: "petit"', '10.0 px: "réduit"', "cut off", "needs a scroll", "overlap"):
        assert words in found
