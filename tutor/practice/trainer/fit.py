"""`python -m tutor.practice.trainer.fit [GAME ...]` refits the bidding count."""

from tutor.features.practice.trainer.fit import main

if __name__ == "__main__":
    main()
