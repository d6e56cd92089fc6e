"""Characters that pass for others, and how a message names them."""

import unicodedata

_LOOKALIKES = {"：": ":", "，": ",", "【": "[", "】": "]", "［": "[", "］": "]", "｛": "{", "｝": "}", "－": "-"}
ODD_SPACES = "\u3000\xa0\u200b\ufeff"


def named(character: str) -> str:
    return f"`{character}` (U+{ord(character):04X} {unicodedata.name(character, 'control character').lower()})"


def lookalike(text: str) -> str:
    """A hint about the first character that only looks like YAML's punctuation, or an empty string."""
    for character in text:
        if character in _LOOKALIKES:
            return f"YAML does not read {named(character)} as punctuation: type `{_LOOKALIKES[character]}`."
        if character in ODD_SPACES:
            return f"YAML does not read {named(character)} as a space: type ordinary spaces."
    return ""
