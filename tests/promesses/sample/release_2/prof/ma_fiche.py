from cartes import exercice


@exercice(fiche="listes", cas=[([3],), ([1, 4],), ([-2, -7, -5],)], indices=["Gardez un record."])
def plus_grand(nombres):
    record = nombres[0]
    for n in nombres:
        if n > record:
            record = n
    return record


from cartes import question

question("deux_six", "1/6 × 1/6", fiche="listes", erreurs={"Somme : il faut multiplier.": "1/3"})
