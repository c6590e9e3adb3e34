"""What all games share: cards, deals, moves, positions, views, records and history."""
