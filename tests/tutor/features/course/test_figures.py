import subprocess
import sys

LOADED_BY_FIGURES = """
import gc
from numba.core.dispatcher import Dispatcher
from engine.rules.ways import WAYS
from tutor.features.course.figures import rule_figures

for way in WAYS.values():
    rule_figures(way.rules)
print([each.__name__ for each in gc.get_objects() if isinstance(each, Dispatcher) and each.signatures])
"""


def test_a_lessons_text_does_not_wait_for_the_compiler():
    done = subprocess.run(
        [sys.executable, "-c", LOADED_BY_FIGURES], capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == "[]"
