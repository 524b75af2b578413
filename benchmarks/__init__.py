"""Speed, as CPU time measured side by side. docs/reference/speed.md has the figures."""
