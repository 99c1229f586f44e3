"""Plants one slip in a program's text. It shares nothing with the checker's own edits."""

import re

from cartes import exercice, solution, verifier
from cartes.exercices import fiches
from tests.outils import notebook
from tests.verification.taches import TASKS

# The earlier answers that a worked answer calls.
NEEDS = {
    "meilleur_atout": ["calculer_points"],
    "pli_de_bataille": ["FileDeCartes"],
    "duree_de_bataille": ["FileDeCartes", "pli_de_bataille"],
    "periode_de_bataille": ["FileDeCartes", "pli_de_bataille"],
}
SLIPS = {
    " <= ": [" < ", " >= "],
    " < ": [" <= ", " > "],
    " > ": [" >= ", " < "],
    " == ": [" != ", " <= "],
    " != ": [" == "],
    " not in ": [" in "],
    " and ": [" or "],
    " += ": [" = ", " -= "],
    " -= ": [" += "],
    " + ": [" - "],
    " - ": [" + "],
    " + 1": [""],
    " - 1": [""],
    " // ": [" / ", " % "],
    " / ": [" // "],
    " % ": [" // "],
    "True": ["False"],
    "False": ["True"],
    "return ": ["", "return not "],
    "range(len(t))": ["range(len(t) - 1)", "range(1, len(t))"],
}


def slips(source):
    """Each changed program that compiles, with the number of the changed line."""
    lines = source.strip().split("\n")
    names = sorted(set(re.findall(r"(\w+) (?:=|in) ", source)) - {"not"})
    for number, line in enumerate(lines[1:], start=2):
        changes = [line[4:], f"    {line}"]
        for old, news in SLIPS.items():
            for found in re.finditer(re.escape(old), line):
                changes += [line[: found.start()] + new + line[found.end() :] for new in news]
        for found in re.finditer(r"(?<![.'\"])\b\w+\b(?![('\"])", line):
            word, before, after = found[0], line[: found.start()], line[found.end() :]
            if word.isdigit() and line.count(",") < 4:
                changes.append(f"{before}{int(word) + 1}{after}")
            elif word in names and not after.startswith((" = ", " in ")):
                changes.append(before + names[names.index(word) - 1] + after)
        for change in changes if '"""' not in line else ():
            program = "\n".join([*lines[: number - 1], change, *lines[number:]])
            try:
                compile(program, "slip", "exec")
            except SyntaxError:
                continue
            if change.startswith(" ") and change != line:
                yield program, number


def verdicts_on_new_exercises(step=1):
    """The verdict on each wrong program, with the line of its slip."""
    for name, (answer, cases, *pupils) in TASKS.items():
        exercice(fiche="taches", cas=cases)(notebook(answer)[name])
        for pupil in pupils:
            assert verifier(name, notebook(pupil)[name]).reussi
            for program, line in list(slips(pupil))[::step]:
                if not (result := verifier(name, notebook(program)[name])):
                    yield result, line, program


def verdicts_on_our_exercises(step=1):
    for name in [e.nom for sheet in fiches().values() for e in sheet if e.nature != "valeur"]:
        before = notebook("\n".join(map(solution, NEEDS.get(name, []))))
        for program, line in list(slips(solution(name)))[::step]:
            try:
                variables = notebook(program)
            except NameError:  # a class's body fails in its cell, before any check
                continue
            variables.update({needed: before[needed] for needed in NEEDS.get(name, [])})
            if not (result := verifier(name, variables[name])):
                yield result, line, program
