"""Deals as matchings of cards to holders. A set of cards is a bitmask; `can[holder]` is what a holder may have."""


def redeal(hands: list[int], can: list[int], sizes: list[int], deck: int) -> list[int] | None:
    """Complete `hands` into a deal in which each holder has only cards it `can`, moving few; None if impossible."""
    hands = [hand & allowed for hand, allowed in zip(hands, can, strict=True)]
    undealt = deck - sum(hands)
    while undealt:
        # Breadth first: a full hand may take a card if it passes one of its own along.
        offered, taker = undealt, -1
        takes = [0] * len(hands)
        while taker < 0:
            before = offered
            for holder, allowed in enumerate(can):
                if (cards := allowed & before) and not takes[holder]:
                    takes[holder] = cards & -cards
                    if hands[holder].bit_count() < sizes[holder]:
                        taker = holder
                        break
                    offered |= hands[holder]
            else:
                if offered == before:
                    return None
        while not (card := takes[taker]) & undealt:
            giver = 0
            while not hands[giver] & card:
                giver += 1
            hands[giver] ^= card
            hands[taker] |= card
            taker = giver
        hands[taker] |= card
        undealt ^= card
    return hands


def trades(movable: list[int], can: list[int]) -> list[int]:
    """For each holder, the cards it could gain if holders swapped their `movable` cards in a cycle."""
    traders = [holder for holder, cards in enumerate(movable) if cards]
    reach = can[:]
    for middle in traders:
        cards, further = movable[middle], reach[middle]
        for holder in traders:
            if reach[holder] & cards:
                reach[holder] |= further
    gains = [0] * len(can)
    for holder in traders:
        cards, ring = movable[holder], 0
        for other in traders:
            if reach[other] & cards:
                ring |= movable[other]
        gains[holder] = ring & can[holder]
    return gains
