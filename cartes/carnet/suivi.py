"""Ce que ce noyau sait des questions : lesquelles existent, et où en est chacune."""

from dataclasses import dataclass, field


@dataclass
class Suivi:
    # Pour chaque exercice déclaré : sa fiche, et son numéro dans cette fiche.
    questions: dict[str, tuple[str, int]] = field(default_factory=dict)
    # La fiche sur laquelle on travaille, dès qu'on la connaît.
    fiche: str = ""
    # L'état du dernier verdict de chaque question.
    etats: dict[str, str] = field(default_factory=dict)


SUIVI = Suivi()
