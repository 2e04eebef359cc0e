from typing import NamedTuple


class Row(NamedTuple):
    work: str
    game: str
    ours: float
    beside: float
    unit: str
    most: float

    def __str__(self):
        ratio = self.ours / self.beside
        figures = f"{self.ours:9.1f} / {self.beside:7.1f} {self.unit}"
        verdict = "holds" if ratio <= self.most else "MISSES"
        return f"{self.work:30}{self.game:12}{figures} = {ratio:6.3f}  {verdict} {self.most:g}"
