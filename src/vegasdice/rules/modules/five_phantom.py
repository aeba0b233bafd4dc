from .phantom import Phantom


class FivePhantom(Phantom):
    """Two more white dice, so that five players get two each."""

    white_dice = 10
