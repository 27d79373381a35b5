"""Reads YAML files into the values that the rules play with.

A file's bytes become located nodes (`document`), the nodes are checked by forms (`*_forms`), and builders
(`*_builder`) look up the names in the forms and make the values. `content.Content` holds what every game may
use, `scenarios` reads a challenge against it, and `runs` sets up a run from it.

To add a key to a talent, part, weapon, ship or crew member, add a field to its dataclass and one of the same
name to its form. The other forms are derived from their dataclasses by `record_form.form_for`.
"""
