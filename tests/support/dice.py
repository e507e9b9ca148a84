from collections import deque

from starturn_domain.kernel import Draws


class ScriptedDice(Draws):
    """Gives the scripted faces in order, or ones if there is no script. A pick counts its choices from 1."""

    def __init__(self, faces):
        super().__init__(b"", "", {})
        self.faces = None if faces is None else deque(faces)
        self.bounds = []

    def below(self, stream, bound):
        face = 1 if self.faces is None else self.faces.popleft()
        assert 1 <= face <= bound, f"A draw of {bound} cannot give {face}."
        self.bounds.append(bound)
        return face - 1
