"""A plain, slow Pinochle that shares no code with the engine and exists to check it."""
