"""A kind of import-linter contract that it lacks: a package may import only the standard library."""

import sys

from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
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
