"""Two kinds of contract that import-linter lacks."""

import sys
from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    """A package may import only itself and the standard library."""

    package = fields.StringField()
    but_not = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        own = graph.find_descendants(self.package) | {self.package}
        allowed = own | (sys.stdlib_module_names - set(self.but_not))
        strays = sorted(
            f"{module} imports {imported}"
            for module in own
            for imported in graph.find_modules_directly_imported_by(module) - allowed
        )
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check):
        for stray in check.metadata["strays"]:
            output.print_error(stray)


class NoImportCircles(Contract):
    """No module may import itself through others. Imports in functions and for type checking count."""

    package = fields.StringField()

    def check(self, graph, verbose):
        modules = graph.find_descendants(self.package) | {self.package}
        imports = {
            module: sorted(graph.find_modules_directly_imported_by(module)) for module in sorted(modules)
        }
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1][::-1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check):
        output.print_error(" imports ".join(check.metadata["circle"]))
