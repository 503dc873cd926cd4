"""The rules in force: house rules, meld, tricks, bidding and scoring."""
