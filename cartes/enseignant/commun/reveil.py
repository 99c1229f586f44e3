"""Empêcher nbclient d'attendre en vain la fin d'une cellule à curseur.

Il renvoie au noyau les sorties d'un widget, par la prise même où il guette la réponse de la
cellule. Or ZeroMQ ne signale un message qu'une fois, et un envoi peut consommer ce signal : la
réponse est là, mais nul ne la lit avant la fin du délai (nbclient, ticket 312).
"""

from typing import Any

import nbclient.client
import zmq
from nbclient.output_widget import OutputWidget


class SortieQuiReveille(OutputWidget):
    def send(self, *message: Any, **options: Any) -> None:
        """Relire l'état de la prise réveille qui y attend un message."""
        super().send(*message, **options)
        self.kernel_client.shell_channel.socket.get(zmq.EVENTS)


def reparer_nbclient() -> None:
    """À appeler avant de créer un client."""
    nbclient.client.OutputWidget = SortieQuiReveille  # type: ignore[attr-defined]
