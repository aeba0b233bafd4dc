"""A round's values by trying every roll and move. It shares no code with the product."""

from functools import cache
from itertools import product


def solve(position, goal):
    """Each of the mover's moves with its value. Hands are (small, big, chips)."""
    seats = range(len(position["left"]))
    notes = [sorted(casino["notes"], reverse=True) for casino in position["casinos"]]
    neutral = [casino.get("neutral", {}).get("neutral", 0) for casino in position["casinos"]]
    chips = position.get("chips", [0] * len(seats))

    def end(dice, hands):
        money = [10_000 * (hands[seat][2] - chips[seat]) for seat in seats]
        pieces = [position["notes"][seat] + hands[seat][2] for seat in seats]
        for pile, here, house in zip(notes, dice, neutral, strict=True):
            counts = [*here, house]
            alone = sorted((n for n in counts if n and counts.count(n) == 1), reverse=True)
            for note, count in zip(pile, alone, strict=False):
                if count in here:
                    money[here.index(count)] += note
                    pieces[here.index(count)] += 1
        leads = [money[s] - (sum(money) - money[s]) / (len(seats) - 1) for s in seats]
        scores = [(position["money"][seat] + money[seat], pieces[seat]) for seat in seats]
        shares = [(score == max(scores)) / scores.count(max(scores)) for score in scores]
        return (*leads, *shares)

    def after(dice, hands, seat, small, big):
        """Every move that a roll allows, with what it leads to."""
        has_small, has_big, has_chips = hands[seat]
        moves = {}
        for face in sorted({*small, *big}):
            row = list(dice[face - 1])
            row[seat] += small.count(face) + 2 * big.count(face)
            hand = (has_small - small.count(face), has_big - big.count(face), has_chips)
            placed = (*dice[: face - 1], tuple(row), *dice[face:])
            moves[str(face)] = value(placed, (*hands[:seat], hand, *hands[seat + 1 :]), seat)
        if has_chips:
            hand = (has_small, has_big, has_chips - 1)
            moves["pass"] = value(dice, (*hands[:seat], hand, *hands[seat + 1 :]), seat)
        return moves

    @cache
    def value(dice, hands, last):
        order = [(last + step + 1) % len(seats) for step in seats]
        seat = next((player for player in order if hands[player][0] + hands[player][1]), None)
        if seat is None:
            return end(dice, hands)

        def liking(worth):
            # Among equal chances of winning, a player takes the money.
            return (
                round(worth[seat], 5)
                if goal == "money"
                else (round(worth[len(seats) + seat], 9), worth[seat])
            )

        small = hands[seat][0]
        rolls = list(product(range(1, 7), repeat=small + hands[seat][1]))
        picks = [
            max(after(dice, hands, seat, roll[:small], roll[small:]).values(), key=liking)
            for roll in rolls
        ]
        return tuple(sum(column) / len(rolls) for column in zip(*picks, strict=True))

    told = position.get("hands", [{"small": left} for left in position["left"]])
    hands = tuple(
        (hand.get("small", 0), hand.get("big", 0), chips[s]) for s, hand in enumerate(told)
    )
    dice = tuple(tuple(casino["dice"]) for casino in position["casinos"])
    mover, big = position["to_move"], [position["big"]] if "big" in position else []
    column = mover if goal == "money" else len(seats) + mover
    return {
        move: worth[column]
        for move, worth in after(dice, hands, mover, position["roll"], big).items()
    }
