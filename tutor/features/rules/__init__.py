"""The Rules page's questions and answers, and the sheet to print."""
