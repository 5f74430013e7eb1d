"""Input past these limits is refused quickly. All are far above real use."""

MAX_FILE_BYTES = 4_000_000
MAX_NESTING = 40
MAX_FILES = 200_000
MAX_REQUEST_CHARS = 500_000
MAX_TERMS = 200
