"""The drill, which tries a design's cards and stations against practice enemies without rolling a die."""
