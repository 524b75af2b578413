"""Speed, as CPU time measured side by side. `make bench` runs it; docs/speed.md has the figures."""
