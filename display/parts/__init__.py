"""The things on the table, which every game's painter lays out: tiles, dice, words, scores."""
