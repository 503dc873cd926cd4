"""One description of a report, to be shown as a page, as text or as HTML."""
