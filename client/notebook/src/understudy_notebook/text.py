"""Keeps an agent's text as text. Notebooks obey escape codes too."""

import re

# Control characters become their pictures, such as ␛. The marks that reorder text go as well.
_REPLACEMENTS: dict[int, str] = {
    **{code: chr(0x2400 + code) for code in range(0x20) if chr(code) not in "\n\t"},
    **dict.fromkeys([*range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)], "\ufffd"),
    ord("\r"): "",
}


def harmless(text: str) -> str:
    return text.translate(_REPLACEMENTS)


def one_line(text: str) -> str:
    """Text that cannot pass for a line of ours, such as an option of a permission."""
    return harmless(text).replace("\n", "␊")


def without_colours(output: str) -> str:
    """Commands often colour their output, and the codes would only be in the way."""
    return re.sub(r"\x1b\[[0-9;]*m", "", output)
