#!/usr/bin/env python3
"""Join data files into one C string: embed.py NAME OUT.c IN..."""

import sys
from pathlib import Path


def main(name: str, out: str, *sources: str) -> None:
    data = b"\n".join(Path(source).read_bytes() for source in sources) + b"\0"
    rows = (", ".join(map(str, data[at:at + 24])) for at in range(0, len(data), 24))
    body = ",\n".join(rows)
    Path(out).write_text(f"const unsigned char {name}[] = {{\n{body}}};\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
