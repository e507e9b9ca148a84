"""What a card can say: its effects, how they are typed in a cell, and how they read."""
