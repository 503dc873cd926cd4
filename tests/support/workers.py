"""Stands in for the background threads, and works only when told to."""

from tutor.runtime.backlog import Workers


class Queue(Workers):
    def __init__(self):
        super().__init__(1, "unused")
        self.turns = []

    def submit(self, turn):
        self.turns.append(turn)

    def run(self):
        while self.turns:
            self.turns.pop(0)()
