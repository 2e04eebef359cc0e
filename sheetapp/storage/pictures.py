"""Tells a picture from other files, without reading it."""

import re
from pathlib import Path

_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "GIF": rb"GIF8[79]a",
    "WebP": rb"RIFF....WEBP",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "BMP": rb"BM....\0\0\0\0",
    "HEIC": rb"....ftyp(he[iv][cxms]|m[is]f1)",
    "AVIF": rb"....ftypavi[fs]",
    "JPEG XL": rb"\xff\x0a|\0\0\0\x0cJXL ",
    "Photoshop": rb"8BPS",
}
PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".heif"),
    *(".avif", ".jxl", ".jp2", ".svg", ".ico", ".icns", ".tga", ".ppm", ".psd", ".xcf", ".kra"),
    *(".dng", ".cr2", ".cr3", ".nef", ".arw", ".orf", ".raf", ".rw2"),
)


def picture_format(path: Path, head: bytes) -> str:
    """The name of a picture's format, by its first bytes or else its suffix. Nothing for others."""
    for name, signature in _SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            return name
    return path.suffix[1:].upper() if path.suffix.lower() in PICTURE_SUFFIXES else ""
