import re
from pathlib import Path


def test_the_python_example_runs(capsys):
    readme = (Path(__file__).parents[1] / "README.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", readme, re.DOTALL).group(1), {})
    assert re.fullmatch(r"Seat \d wins\n", capsys.readouterr().out)
