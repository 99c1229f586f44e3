from time import perf_counter


def best(*functions, rounds=5):
    """The best time of each function. They take turns, so that noise falls on all alike."""
    times = [[] for _ in functions]
    for _ in range(rounds):
        for function, seen in zip(functions, times):
            start = perf_counter()
            function()
            seen.append(perf_counter() - start)
    return [min(seen) for seen in times]


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
