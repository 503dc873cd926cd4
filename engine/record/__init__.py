"""The hand record: one JSON object that describes a hand as fully or as partly as it is known."""

from engine.record.reading import from_record, up_to_renege
from engine.record.reneges import Renege
from engine.record.rewinding import rewound
from engine.record.shape import RECORD_FORMAT
from engine.record.writing import to_record

__all__ = ["RECORD_FORMAT", "Renege", "from_record", "rewound", "to_record", "up_to_renege"]
