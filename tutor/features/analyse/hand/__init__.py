"""The analysis of one hand as it was dealt."""
