"""The version that results and stored advice carry."""

VERSION = "0.1.0"
