"""`python -m tutor` is the `pinochle-tutor` command."""

from tutor.cli import main

main()
