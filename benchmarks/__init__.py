"""Speed, memory and size against their targets: `python -m benchmarks [GROUP ...]`, on an idle machine."""
