import pytest
from grimp import ImportGraph

from tools.contracts import NoImportCircles


@pytest.mark.parametrize(("imports", "circle"), [("ab bc ac", None), ("ab bc ca cd", "abc"), ("ab ba", "ab")])
def test_an_import_circle_is_refused_and_named(imports, circle):
    graph = ImportGraph()
    graph.add_module("game")
    for importer, imported in imports.split():
        graph.add_import(importer=f"game.{importer}", imported=f"game.{imported}")
    check = NoImportCircles("circles", {}, {"package": "game"}).check(graph, verbose=False)
    assert check.kept == (circle is None)
    assert set(check.metadata.get("circle", ())) == {f"game.{name}" for name in circle or ""}
