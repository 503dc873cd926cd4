"""The hand record: one JSON object that describes a hand as fully or as partly as it is known."""

from engine.record.reading import from_record
from engine.record.shape import RECORD_FORMAT
from engine.record.writing import to_record

__all__ = ["RECORD_FORMAT", "from_record", "to_record"]
