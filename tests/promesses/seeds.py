"""What seeds give. It imports nothing but the kit, so that Pyodide can run it as it stands."""

from hashlib import sha256

from cartes import sujet

SEEDS = [1, 2026, "Léa Martin", "N'Diaye Jean-Luc, 1re 4"]


def describe(name, seed):
    version = sujet(name, graine=seed)
    value = version.valeur
    if isinstance(value, dict):
        value = [f"{outcome}: {chance}" for outcome, chance in value.items()]
    cells = value if isinstance(value, list) else [value]
    return f"{version.enonce} => {', '.join(map(str, cells))}"


def record(name):
    many = "\n".join(describe(name, seed) for seed in range(100, 140))
    shown = {str(seed): describe(name, seed) for seed in SEEDS}
    return shown | {"digest": sha256(many.encode()).hexdigest()}
