"""From YAML files to the specs of the rules core."""
