"""Ce qu'un calcul exact peut dépenser. Au-delà, il est refusé tôt, et sans remplir la mémoire.

On compte des opérations, et non des secondes : une question est refusée partout ou nulle part.
"""

OPERATIONS_MAXI = 6_000_000  # sur des nombres courts
EXAMENS_MAXI = 60_000
OCTETS_MAXI = 100_000_000
OCTETS_PAR_ETAT = 250  # sans son poids
MESURES_PAR_EXAMEN = 4  # chaque fois qu'il en lit autant, un examen compte pour un de plus
TROP_DE_PLACE = "ses nombres prendraient trop de place"


class TropLong(ValueError):
    """Le calcul exact dépasse les limites."""

    def __init__(self, raison: str = "la question distingue trop de cas") -> None:
        super().__init__(
            f"Ce calcul exact est trop long : {raison}. Estimez le résultat avec simuler."
        )


class Budget:
    """Celui d'un calcul dont les nombres vont jusqu'à `total`."""

    def __init__(self, total: int) -> None:
        self.octets = 1 + total.bit_length() / 8
        self.operations = OPERATIONS_MAXI
        self.examens = EXAMENS_MAXI
        # Le prix d'une opération, mesuré : un produit de deux longs nombres croît comme Karatsuba.
        self.prix_d_une_somme = 1 + self.octets / 500
        self.prix_d_un_produit = 1 + (self.octets / 100) ** 1.6
        # Avant de les réunir, on en laisse s'accumuler pour un dixième de la mémoire.
        self.etats_en_attente = min(EXAMENS_MAXI, OCTETS_MAXI / 10 / self.octets)

    def payer(self, prix: float, pas_suivants: int = 0) -> None:
        """Refuse un pas d'avance, si les suivants, au même prix, devaient dépasser le budget."""
        self.operations -= int(prix)
        if self.operations < int(prix) * pas_suivants:
            raise TropLong

    def examiner(self, nombre: int, mesures: int) -> None:
        self.examens -= nombre * (1 + mesures // MESURES_PAR_EXAMEN)
        if self.examens < 0:
            raise TropLong

    def loger(self, etats: int) -> None:
        if etats * (self.octets + OCTETS_PAR_ETAT) > OCTETS_MAXI:
            raise TropLong(TROP_DE_PLACE)
