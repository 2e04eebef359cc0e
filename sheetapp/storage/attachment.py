"""The character that a Sheetapp PDF carries."""

from io import BytesIO

from sheetapp.core.record import Refused

ATTACHMENT_NAME = "character.sheet.json"
MAX_ATTACHMENT = 20_000_000
_TOO_BIG = f"This PDF holds more than the limit of {MAX_ATTACHMENT // 10**6} MB for a character."


def attached_json(data: bytes) -> bytes:
    """The JSON attached to a PDF. Raises `Refused` with the cause."""
    import logging

    import pypdf
    from pypdf.errors import FileNotDecryptedError, LimitReachedError

    # pypdf logs each flaw that it reads past, which would reach stderr.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    limits = pypdf.Configuration(
        zlib_maximum_output_length=MAX_ATTACHMENT,
        lzw_maximum_output_length=MAX_ATTACHMENT,
        run_length_maximum_output_length=MAX_ATTACHMENT,
        brotli_maximum_output_length=MAX_ATTACHMENT,
        jbig2dec_binary=None,
    )
    try:
        with pypdf.apply_configuration(limits):
            files = pypdf.PdfReader(BytesIO(data)).attachment_list
            content = next((file.content for file in files if file.name == ATTACHMENT_NAME), None)
    except LimitReachedError as error:
        raise Refused(_TOO_BIG) from error
    except FileNotDecryptedError as error:
        raise Refused("This PDF is locked with a password.") from error
    except Exception as error:  # on a damaged file, pypdf raises errors of every kind
        raise Refused("This PDF is damaged, and cannot be read.") from error
    if content is None:
        raise Refused(
            "This PDF carries no character. Only the sheet of one character, "
            "exported from Sheetapp, does."
        )
    if len(content) > MAX_ATTACHMENT:
        raise Refused(_TOO_BIG)
    return content
