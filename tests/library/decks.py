"""Made-up components, in the standard form that a record carries: no zeros, and ids from 1."""

import csv
import io

COLOURS = ["white", "blue", "green", "red", "black"]


def card(index):
    level, bonus, cost = 1 + index // 10, COLOURS[index % 5], COLOURS[(index + 1) % 5]
    row = {"id": index + 1, "name": f"Café, no. {index + 1}", "level": level, "bonus": bonus}
    return row | {cost: 2 * level} | ({"points": level} if level > 1 else {})


CARDS = [card(index) for index in range(30)]
NOBLES = [{"id": n, "points": 2, colour: 3} for n, colour in enumerate(COLOURS, 1)]
CITIES = [{"id": n, "prestige": 4 + n, "any_other_colour": 2} for n in (1, 2, 3)]


def as_csv(rows, columns, **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, restval=0, lineterminator="\n", **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


CARD_COLUMNS = ["id", "name", "level", "bonus", "points", *COLOURS]
CARDS_CSV = as_csv(CARDS, CARD_COLUMNS)
