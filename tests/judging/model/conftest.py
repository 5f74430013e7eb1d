import json
import re

import pytest


@pytest.fixture
def picking():
    """Make a judge that picks the candidates whose paths hold these texts. It keeps the prompts that it is given."""

    def make(conflicts=(), related=()):
        def ask(prompt):
            ask.prompts.append(prompt)
            offered = re.findall(r"(?m)^\[(\d+)\] (\S+) ", prompt)
            numbers = [
                [int(number) for text in wanted for number, path in offered if text in path]
                for wanted in (conflicts, related)
            ]
            return json.dumps({"conflicts": numbers[0], "related": numbers[1]})

        ask.prompts = []
        return ask

    return make
