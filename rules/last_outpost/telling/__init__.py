"""How each deed is put into words, and acted out on the map. No rule is here."""
