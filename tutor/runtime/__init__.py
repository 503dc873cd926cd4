"""How the process runs: sharing the cores, and whether it serves others."""
