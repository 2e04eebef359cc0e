import ast
import sys
from pathlib import Path

import sheetapp
from sheetapp.core.late import late_imports


def test_a_module_loads_when_its_name_is_first_used(tmp_path, monkeypatch):
    (tmp_path / "put_off.py").write_text("class Thing:\n    size = 3\n")
    monkeypatch.syspath_prepend(tmp_path)
    with late_imports():
        from put_off import Thing
    assert "put_off" not in sys.modules
    assert Thing.size == 3 and isinstance(Thing(), Thing) and not isinstance(3, Thing)
    del sys.modules["put_off"]


def misused(tree):
    """The late classes and constants that are used in a way that needs the real thing."""
    nodes = list(ast.walk(tree))
    blocks = (n for n in nodes if isinstance(n, ast.With) and "late_" in ast.unparse(n.items[0]))
    late = {name.asname or name.name for b in blocks for line in b.body for name in line.names}
    allowed = set()
    for node in nodes:
        if isinstance(node, ast.Attribute):
            allowed.add(node.value)
        elif isinstance(node, ast.Call):
            is_check = getattr(node.func, "id", "") == "isinstance"
            allowed.add(node.args[1] if is_check else node.func)
        elif hint := getattr(node, "annotation", None) or getattr(node, "returns", None):
            allowed.update(ast.walk(hint))
    names = (n.id for n in nodes if isinstance(n, ast.Name) and n not in allowed)
    return [name for name in names if name in late and name[0].isupper()]


def test_no_stand_in_is_handed_on_as_a_class_or_a_constant():
    assert misused(ast.parse("with late_imports():\n from a import B\nB(); find(B)")) == ["B"]
    for path in Path(sheetapp.__file__).parent.rglob("*.py"):
        if "with late_imports():" in (source := path.read_text(encoding="utf-8")):
            assert misused(ast.parse(source)) == [], path
