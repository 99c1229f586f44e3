import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collectstart(collector):
    # nbval compares each output's text; its HTML twin holds images, which vary between machines.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    # A browser test needs the cores for its server, its kernel and its browser.
    return min(os.cpu_count() or 1, 4) if config.option.markexpr == "not slow" else 0


def pytest_itemcollected(item):
    if item.nodeid.startswith(("tests/navigateur/", "tests/enseignant/site/")):
        item.add_marker("slow")  # they start a browser, or build the site


def pytest_collection_modifyitems(items):
    # Lessons ship outputs without execution counts, and nbval compares only cells that have one.
    # The still that stands in for a widget is not what its cell displays.
    for cell in (item.cell for item in items if hasattr(item, "cell")):
        cell.outputs = [o for o in cell.outputs if o.get("metadata", {}).get("cartes") != "apercu"]
        cell.execution_count = 1 if cell.outputs else None


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CARTES_NO_SKIP") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nCARTES_NO_SKIP is set, and some tests were skipped.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
