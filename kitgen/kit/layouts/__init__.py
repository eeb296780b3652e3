"""A layout made into a board.

People print these boards and keep only the layout, so no later release may build another from it. Hence everything
here is whole-number arithmetic on the layout's shape, in sorted order, and owes nothing to the engine or the designer.
"""
