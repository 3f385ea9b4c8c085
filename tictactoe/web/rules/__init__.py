"""What the page asks of each game, in terms of its rules: whose turn it is, and what may be done.

The page plays by *acts*, each a number: a cell to move on, or in Quarto also a piece to give. Each
module has `act_count`, and three templates over its own kind of table: `to_act`, `allows` and `after`.
"""
